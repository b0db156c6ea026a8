import { playMatch } from '@x/arena';
import { legalMoves, OVER, Random, signOf } from '@x/core';
import { connectFour, defineGame, diceOverflow, gomoku, othello, pawns, ticTacToe } from '@x/games';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import kalah from '../../../../examples/games/kalah.js';
import { plain, playLine, randomPosition, seeds } from '../../../../tests/random-play';
import { createSolver, searchAgent } from '..';
import { linkRules } from '../alpha-beta/link-rules';
import { MAX_PASSES } from './constants';
import { Deepening } from './deepening';
import { SelectiveEngine } from './engine';
import { PlainSearch } from './plain-search.fixture';

/** Kalah has extra turns. Any uneven judgement of it will do. */
const byPits = (state) =>
  Object.values(state)
    .flat()
    .reduce((sum, seeds, pit) => sum + seeds * ((pit % 5) - 2), 0);
const named = (games) => games.map((game) => [game.name, game]);
const check = (numRuns, property) => fc.assert(fc.property(seeds, property), { numRuns });

/** For the side to move, by plain alpha-beta to the very end. */
function exactValue(game, position, alpha = -Infinity, beta = Infinity) {
  const side = position.turn();
  for (const move of legalMoves(game, position)) {
    position.play(move);
    const isOver = position.turn() === OVER;
    const value = isOver
      ? signOf(side) * (position.margin?.() ?? position.result())
      : -exactValue(game, position, -beta, -alpha);
    position.undo();
    if ((alpha = Math.max(alpha, value)) >= beta) break;
  }
  return alpha + 0;
}

function valueAfter(solve, position, move) {
  const side = position.turn();
  position.play(move);
  const value =
    position.turn() === OVER
      ? signOf(side) * (position.margin?.() ?? position.result())
      : -solve(position).value;
  position.undo();
  return value + 0;
}

test.each(
  named([
    othello(),
    connectFour(),
    diceOverflow(),
    pawns(),
    gomoku({ size: 7 }),
    defineGame({ ...kalah, evaluate: byPits }),
  ]),
)('on %s the selective kernel and its twin visit the same nodes', (_, game) => {
  const linked = linkRules(plain(game), game.evaluator);
  const { kernel } = new SelectiveEngine(game, linked, { tableEntries: 256 });
  check(6, (seed) => {
    const position = randomPosition(game, seed, seed % 50);
    linked.rules.load(position);
    kernel.reset(false);
    kernel.limit(2500, Infinity);
    const [tuned, twin] = [kernel, new PlainSearch(game, position, 256, 2500)].map((search) => {
      const root = new Deepening(search, legalMoves(game, position));
      while (!root.isSettled && root.deepen(0.5 + (seed % 3) / 2));
      return [root.moves, root.score, root.depth, search.nodes.value];
    });
    expect(tuned).toEqual(twin);
  });
});

test.each([
  ['othello', othello(), 50, 10],
  ['connect-four', connectFour(), 32, 13],
  ['connect-four with odd rows', connectFour({ rows: 5, cols: 5 }), 14, 13],
])(
  'on %s, with every shortcut of its kernel, the solver and the search are exact',
  (_, game, plies, longest) => {
    const [solve, agent] = [
      createSolver(game, { table: 1 }),
      searchAgent(game, { nodes: 400_000, table: 1 }),
    ];
    check(12, (seed) => {
      const position = randomPosition(game, seed, plies + (seed % 10));
      fc.pre(position.movesLeft() <= longest);
      const [expected, solved, found] = [
        exactValue(game, position),
        solve(position),
        agent.analyse(position),
      ];
      expect([solved.value, valueAfter(solve, position, solved.move)]).toEqual([expected, expected]);
      expect(found.value + 0).toBe(expected && expected * Infinity);
      expect(Math.sign(valueAfter(solve, position, found.move))).toBe(Math.sign(expected));
    });
  },
);

test('it takes the quickest win and the longest defence, and stops at a proven draw', () => {
  const four = connectFour({ rows: 4, cols: 5 });
  const { line, value } = searchAgent(four, { ms: 10_000 }).analyse(four.parse('...../...../.oo../.xx.. x'));
  expect([line.length, value]).toEqual([3, Infinity]);
  const game = ticTacToe();
  const [agent, lost] = [searchAgent(game, { nodes: 1e9 }), playLine(game, 'a1 b1 b2')];
  expect(lost.moveName(agent.move(lost, new Random(1)))).toBe('c3');
  const drawn = agent.analyse(game.start());
  expect([drawn.value + 0, drawn.depth < MAX_PASSES]).toEqual([0, true]);
});

test('the side that is behind takes a repetition for a draw', () => {
  const game = defineGame({
    name: 'shuffle',
    start: () => 0,
    turn: (at) => at % 2,
    moves: (at) => (at === 0 ? [1, 3] : [at === 1 ? 0 : at + 1]),
    play: (_, to) => to,
    result: (at) => (at > 400 ? -1 : undefined),
    evaluate: (at) => (at < 2 ? -5 : -1),
  });
  const position = game.start();
  const { move, value } = searchAgent(game, { nodes: 1000 }).analyse(position);
  expect([position.moveName(move), value + 0]).toEqual(['1', 0]);
});

test('a budget of nodes repeats, and only one of time builds on earlier moves', () => {
  const game = othello();
  const used = searchAgent(game, { nodes: 5000 });
  const position = playLine(game, 'f5 d6');
  expect(used.analyse(position)).toEqual(used.analyse(position));
  const [timed, late] = [searchAgent(game, { ms: 60_000 }), randomPosition(game, 1, 50)];
  const [first, second] = [timed.analyse(late), timed.analyse(late)];
  expect(second.nodes).toBeLessThan(first.nodes / 2);
});

test('it beats the full-width search with as many nodes', () => {
  const game = othello();
  const [selective, fullWidth] = [{}, { depth: 64 }].map((more) =>
    searchAgent(game, { nodes: 1500, ...more }),
  );
  expect(playMatch(game, selective, fullWidth, { games: 60 }).interval[0]).toBeGreaterThan(0.5);
});
