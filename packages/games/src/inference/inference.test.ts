import { legalMoves, OVER, parseMove, Random } from '@x/core';
import { describe, expect, test } from 'vitest';
import hex from '../../../../examples/games/hex.js';
import kalah from '../../../../examples/games/kalah.js';
import pig from '../../../../examples/games/pig.js';
import { moveSquares } from '../reading/board';
import { describeReading } from '../reading/drawing';
import { defineGame } from '../user-game';
import { inARow, MILLS, morris, moversBits, placedAt, race, raceWith, range } from './small-games.fixture';

const readingOf = (rules) => defineGame(rules).reading.current();
const reasonsOf = (rules) =>
  Object.fromEntries(readingOf(rules).leftOut.map(({ name, reason }) => [name, reason]));

function after(game, ...moves) {
  const position = game.start();
  for (const move of moves) position.play(parseMove(game, position, JSON.stringify(move)));
  return position;
}

const name = (square) => 'abcde'[square % 5] + (1 + Math.floor(square / 5));
const squareOf = (text) => 'abcde'.indexOf(text[0]) + 5 * (text[1] - 1);
const holding = (squares, side) => range(25).filter((square) => squares[square] === side);
const moved = (square, [from, to]) => (square === to ? -1 : square === from ? to : square);

test.each([
  [
    'a list of square names for each side',
    (squares, side) => ({
      white: holding(squares, 1).map(name),
      black: holding(squares, -1).map(name),
      side,
    }),
    ({ white, black, side }) => [
      placedAt([...white.map((at) => [squareOf(at), 1]), ...black.map((at) => [squareOf(at), -1])]),
      side,
    ],
  ],
  [
    'the square of each piece, whose index alone tells its owner',
    (squares, side, before, move) => ({
      at: before?.at.map((square) => moved(square, move)) ?? range(25).filter((square) => squares[square]),
      side,
    }),
    ({ at, side }) => [
      placedAt(at.flatMap((square, piece) => (square < 0 ? [] : [[square, piece < 5 ? 1 : -1]]))),
      side,
    ],
  ],
  [
    'pieces that stay in the list when taken, and count their steps',
    (squares, side, before, [from, to] = []) => ({
      side,
      units:
        before?.units.map((unit) =>
          !unit.alive
            ? unit
            : unit.pos === to
              ? { ...unit, alive: false }
              : unit.pos === from
                ? { ...unit, pos: to, steps: unit.steps + 1 }
                : unit,
        ) ??
        squares.flatMap((team, pos) => (team ? [{ id: `u${pos}`, team, pos, alive: true, steps: 0 }] : [])),
    }),
    ({ units, side }) => [
      placedAt(units.filter(({ alive }) => alive).map(({ pos, team }) => [pos, team])),
      side,
    ],
  ],
  [
    'an array with padding',
    (squares, side) => ({
      board: range(80).map((at) => (at % 16 < 5 ? squares[5 * (at >> 4) + (at % 16)] : 0)),
      side,
    }),
    ({ board, side }) => [board.filter((_, at) => at % 16 < 5), side],
  ],
  [
    'text with the side in front',
    (squares, side) => [side, ...squares].map((piece) => 'b.w'[piece + 1]).join(''),
    (text) => [[...text.slice(1)].map((mark) => 'b.w'.indexOf(mark) - 1), text[0] === 'w' ? 1 : -1],
  ],
])('the board is found in %s', (_, pack, unpack) => {
  const { rows, cols, squares, contents, counters, symmetries, swap, warnings } = readingOf(
    race(pack, unpack),
  );
  expect([rows, cols, squares.length, counters, symmetries.length, warnings]).toEqual([5, 5, 25, [], 2, []]);
  expect(contents.filter(({ spare }) => !spare).map(({ owner }) => owner)).toEqual([null, 0, 1]);
  expect(squares[swap.cells[0]].row).toBe(4);
});

test('counters, hashes, last moves and logs are told from the board', () => {
  const rules = raceWith((before, move, squares) => ({
    clock: (before?.clock ?? 300) + 1,
    hash: squares.reduce((hash, piece) => Math.imul(hash ^ piece, 0x9e3779b1) + 1, 7),
    last: move?.[1] ?? null,
    log: before ? [...before.log, move] : [],
    title: 'race',
  }));
  expect(reasonsOf(rules)).toEqual({
    side: 'says whose turn it is',
    clock: 'only counts the moves',
    hash: 'is worked out afresh on every move',
    last: 'is worked out afresh on every move',
    log: 'is a log',
    title: 'never changes',
  });
});

test('a value that was never seen reads as neither empty nor an ordinary piece, and keeps its owner', () => {
  const game = defineGame(raceWith(() => ({})));
  const [king, man] = game
    .parse(
      JSON.stringify({
        squares: placedAt([
          [7, -2],
          [8, -1],
          [9, 1],
        ]),
        side: 1,
      }),
    )
    .cells()
    .slice(7);
  expect([king === man, game.board.states[king].owner]).toEqual([false, 1]);
});

describe('the hash', () => {
  const withLog = raceWith((before, _, squares) => ({
    log: [...(before?.log ?? []), squares.filter(Boolean).length + squares.indexOf(1)],
  }));
  const isSame = (rules) => {
    const game = defineGame(rules);
    return after(game, [0, 5], [20, 15], [4, 9]).hash() === after(game, [4, 9], [20, 15], [0, 5]).hash();
  };

  test('ignores a log that the rules never read', () => expect(isSame(withLog)).toBe(true));

  test('keeps one that the result reads, however seldom that matters', () => {
    const result = (state) =>
      state.log.filter((entry) => entry === state.log.at(-1)).length > 40 ? 0 : withLog.result(state);
    expect(isSame({ ...withLog, result })).toBe(false);
  });

  test('keeps one that only play reads', () => {
    const play = (state, move) => ({
      ...withLog.play(state, move),
      drawn: state.log.length > 5 && new Set(state.log).size === 1,
    });
    expect(isSame({ ...withLog, play, result: (state) => (state.drawn ? 0 : withLog.result(state)) })).toBe(
      false,
    );
  });
});

test("Nine Men's Morris has its lines, its sixteen symmetries, and a hand for each seat", () => {
  const { neighbours, symmetries, swap, counters } = defineGame(morris).board;
  const edges = MILLS.flatMap(([a, b, c]) => [
    [a, b],
    [b, a],
    [b, c],
    [c, b],
  ]);
  expect(neighbours.flatMap((others, point) => others.map((other) => [point, other])).sort()).toEqual(
    edges.sort(),
  );
  expect([symmetries.length, counters, swap.cells.slice(24)]).toEqual([16, [24, 25], [25, 24, 26]]);
});

test('Hex swaps its sides across the diagonal, and has no mirror', () => {
  const { symmetries, swap, targets } = defineGame(hex).board;
  expect([symmetries.map(([corner]) => corner), [7, 41].includes(swap.cells[1]), targets[8]]).toEqual([
    [0, 48],
    true,
    8,
  ]);
});

test("Kalah's pits hold amounts, and swap half way round", () => {
  const { holdsCounts, swap } = readingOf(kalah);
  expect([holdsCounts, swap.cells]).toEqual([true, range(14).map((pit) => (pit + 7) % 14)]);
});

test('a game with dice and no board has exact amounts, and a view for each seat', () => {
  const game = defineGame(pig);
  expect(game.board.views.map(({ cells }) => cells)).toEqual([
    [0, 1, 2],
    [1, 0, 2],
  ]);
  expect([...game.parse('{"banked":[93,2],"pot":4,"player":0}').amounts()]).toEqual([93, 2, 4]);
});

test("bitboards of the mover's stones are read as each seat's", () => {
  const game = defineGame(moversBits);
  const ownersAfter = (...moves) =>
    [...after(game, ...moves).cells()].flatMap((state) => game.board.states[state].owner ?? []);
  expect([game.board.rows, game.board.cols, ownersAfter(0), ownersAfter(0, 0), ownersAfter(0, 0, 0)]).toEqual(
    [7, 6, [0], [0, 1], [0, 1, 0]],
  );
  expect(game.parse(after(game, 3, 6).format()).hash()).toBe(after(game, 3, 6).hash());
});

test('a list of the stones played is the board, with its lines', () => {
  const pack = (played) => ({ stones: played.map((square) => ({ x: square % 8, y: square >> 3 })) });
  const { line, symmetries, states, swap } = defineGame(
    inARow(8, 4, pack, ({ stones }) => stones.map(({ x, y }) => 8 * y + x)),
  ).board;
  expect([line, symmetries.length, states.length, swap.states]).toEqual([4, 8, 3, [0, 2, 1]]);
});

test('a state that cannot be read gets a warning that names it, and `cells` cures that', () => {
  const pack = (played) => ({ code: played.reduce((code, square) => 10 * code + square + 1, 0) * 7919 });
  const unpack = ({ code }) =>
    [...String(code / 7919)].filter((digit) => digit > 0).map((digit) => digit - 1);
  const rules = inARow(3, 3, pack, unpack);
  expect(readingOf(rules).warnings).toEqual([
    expect.stringMatching(/cannot tell positions apart.*code.*cells\(state\)/),
  ]);
  const cells = (state) => range(9).map((square) => unpack(state).indexOf(square) % 2);
  expect(readingOf({ ...rules, cells })).toMatchObject({ warnings: [], rows: 3, cols: 3 });
});

test('a move has one number in every position, and no other move has it', () => {
  const [game, random, numbers] = [defineGame(morris), new Random(9), new Map()];
  for (const position of range(5).map(() => game.start())) {
    for (let ply = 0; ply < 200 && position.turn() !== OVER; ply++) {
      const moves = legalMoves(game, position);
      for (const move of moves)
        numbers.set(
          position.moveName(move),
          new Set([move, ...(numbers.get(position.moveName(move)) ?? [])]),
        );
      position.play(moves[random.below(moves.length)]);
    }
  }
  expect(numbers.size).toBeGreaterThan(200);
  expect(new Set([...numbers.values()].flatMap((set) => [...set])).size).toBe(numbers.size);
  expect([...numbers.values()].every(({ size }) => size === 1)).toBe(true);
});

test('moves that were never seen, or are listed twice, still get numbers of their own', () => {
  const plain = raceWith(() => ({}));
  const game = defineGame({
    ...plain,
    moves: (state) => (state.odd ? ['rare', 'rare', [0, 5], [0, 5], { x: 1 }] : plain.moves(state)),
  });
  const position = game.parse(JSON.stringify({ ...plain.start(), odd: true }));
  const moves = legalMoves(game, position);
  expect([new Set(moves).size, moves.map((move) => position.moveName(move)).join(' ')]).toEqual([
    5,
    '"rare" "rare" [0,5] [0,5] {"x":1}',
  ]);
});

test('a move is drawn from its square to another, and the drawing shows what was left out', () => {
  const game = defineGame(raceWith(() => ({})));
  expect(moveSquares(game.board, game.start().cells().slice(), after(game, [1, 7]).cells(), 0)).toEqual({
    from: 1,
    to: 7,
  });
  const text = describeReading(game.reading.current(), after(game, [1, 7]).cells()).join('\n');
  expect(text).toContain('   1  .  1  1  1\n   .  .  1  .  .');
  expect(text).toMatch(/Left out +side: says whose turn it is/);
});

test('the reading depends on no clock, and slow kinds of state get few calls', () => {
  let calls = 0;
  const padded = raceWith((before) => ({ record: `${before?.record ?? ''}${'move '.repeat(12)}` }));
  const counting = { ...padded, play: (...inputs) => (calls++, padded.play(...inputs)) };
  expect(readingOf(counting)).toEqual(readingOf(padded));
  expect(calls).toBeLessThan(200);
});
