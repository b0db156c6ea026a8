import { playMatch } from '@x/arena';
import { isDuel, OVER, Random, randomAgent } from '@x/core';
import { checkGame } from '@x/core/conformance';
import { perft, searchAgent } from '@x/minimax';
import { describe, expect, test } from 'vitest';
import { plain } from '../../../tests/random-play';
import { connectFour, diceOverflow, gomoku, othello, pawns, ticTacToe } from '.';
import { GAMES } from './internal';

const named = (games) => games.map((game) => [`${game.name} ${JSON.stringify(game.settings)}`, game]);

test.each(Object.entries(GAMES))('%s is listed under its own name', (name, { create }) => {
  expect(create({}).name).toBe(name);
  expect(() => create({ noSuchSetting: 1 })).toThrow('noSuchSetting');
});

const games = Object.values(GAMES).flatMap(({ create, variants = [] }) => [{}, ...variants].map(create));

test.each(named(games.filter((game) => !isDuel(game))))(
  '%s writes, reads and takes back its moves',
  (_, game) => {
    const random = new Random(1);
    const position = game.start(random);
    expect(position.turn()).not.toBe(OVER);
    for (let ply = 0; ply < 300 && position.turn() !== OVER; ply++) {
      const [text, move] = [position.format(), randomAgent(game).move(position, random)];
      expect(game.parse(text).cells()).toEqual(position.cells());
      position.play(move, random);
      position.undo();
      expect(position.format()).toBe(text);
      position.play(move, random);
    }
  },
);

test.each(named(games.filter(isDuel)))('%s conforms, kernel and all', (_, game) => {
  expect(() => checkGame(game, { games: game.moveRange > 100 ? 2 : 6, maxPlies: 300 })).not.toThrow();
});

describe('the conformance suite catches', () => {
  const broken = (change) => ({
    ...plain(ticTacToe()),
    start: () => Object.assign(ticTacToe().start(), change),
  });

  test('an undo that does nothing', () => {
    expect(() => checkGame(broken({ undo() {} }))).toThrow(/undo restores/);
  });

  test('a kernel with other rules', () => {
    const game = { ...gomoku({ size: 7, opening: 'inside' }), kernel: gomoku({ size: 7 }).kernel };
    expect(() => checkGame(game)).toThrow(/kernel/);
  });

  test('a symmetry that the rules lack', () => {
    const game = connectFour({ rows: 5, cols: 5 });
    expect(() => checkGame({ ...game, board: gomoku({ size: 5 }).board })).toThrow(/symmetry/);
  });
});

test.each([
  ['othello', othello(), [4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288]],
  ['connect-four', connectFour(), [7, 49, 343, 2401, 16807, 117649, 823536, 5673234]],
  ['tic-tac-toe', ticTacToe(), [9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872]],
])('%s has the published perft counts', (_, game, counts) => {
  for (const rules of [game, plain(game)])
    expect(counts.map((_, depth) => perft(rules, rules.start(), depth + 1))).toEqual(counts);
});

test.each(
  named([
    diceOverflow(),
    ticTacToe(),
    othello(),
    connectFour(),
    pawns(),
    pawns({ rows: 8, cols: 8 }),
    gomoku({ size: 15 }),
  ]),
)('the evaluator of %s clearly beats the same search on results alone', (_, game) => {
  const depth = game.name === 'tic-tac-toe' ? 2 : 4;
  const { interval } = playMatch(
    game,
    searchAgent(game, { depth }),
    searchAgent(game, { depth, evaluator: null }),
    { games: 300 },
  );
  expect(interval[0]).toBeGreaterThan(game.name === 'tic-tac-toe' ? 0.55 : 0.75);
});

test.each([
  [ticTacToe(), '.../... x', '2 rows, not 3'],
  [ticTacToe(), '.../..../... x', 'row 2 has 4 cells, not 3'],
  [ticTacToe(), '.../.q./... x', 'row 2 holds "q"'],
  [ticTacToe(), '.../.../...', 'the side to move'],
  [ticTacToe(), '.../.../... r', 'x or o, not "r"'],
  [ticTacToe(), 'xxx/ooo/... x', 'both sides'],
  [diceOverflow({ size: 2 }), 'r7./.b1 r', '"r7"'],
  [diceOverflow({ size: 2 }), '../.. r', 'no dice'],
  [connectFour({ rows: 4, cols: 4 }), '..../..../.x../.... o', 'b3 has nothing under it'],
])('a malformed position is refused with its cause: %#', (game, text, cause) => {
  expect(() => game.parse(text)).toThrow(cause);
});
