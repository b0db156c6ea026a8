import { playMatch } from '@x/arena';
import { KernelMemory, legalMoves, OVER, Random } from '@x/core';
import { connectFour, diceOverflow, gomoku, othello, pawns, ticTacToe } from '@x/games';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { plain, playLine, positionsOf, seeds } from '../../../tests/random-play';
import { searchAgent } from '.';
import { KernelEngine } from './alpha-beta/kernel-engine';
import { linkRules } from './alpha-beta/link-rules';
import { PlainEngine } from './alpha-beta/plain-engine.fixture';
import { gameOf, graphs } from './random-graph.fixture';

const WIN = 1e30;

/** For the first player, with no pruning and no table. A quicker win is worth more. */
function minimax(game, position, depth, ply = 0) {
  if (position.turn() === OVER) return position.result() * WIN * (100 - ply);
  if (depth === 0) return game.evaluator.evaluate(position);
  const values = legalMoves(game, position).map((move) => valueAfter(game, position, [move], depth, ply));
  return position.turn() === 0 ? Math.max(...values) : Math.min(...values);
}

function valueAfter(game, position, line, depth, ply = 0) {
  for (const move of line) position.play(move);
  const value = minimax(game, position, depth - line.length, ply + line.length);
  line.forEach(() => position.undo());
  return value;
}

test('a search by depth gives the value, move and line of minimax on random graphs, whatever its table size', () => {
  fc.assert(
    fc.property(
      graphs,
      fc.integer({ min: 1, max: 7 }),
      seeds,
      fc.constantFrom(0.001, 1),
      (nodes, depth, seed, table) => {
        const game = gameOf(nodes);
        const position = game.start();
        const { value, move, line } = searchAgent(game, { depth, table }).analyse(position, new Random(seed));
        const expected = minimax(game, position, depth);
        const forMover =
          (position.turn() === 0 ? 1 : -1) * (Math.abs(expected) >= WIN ? expected * Infinity : expected);
        expect(value + 0).toBe(forMover + 0);
        expect(line[0]).toBe(move);
        expect(valueAfter(game, position, [move], depth) + 0).toBe(expected + 0);
        expect(valueAfter(game, position, line, depth) + 0).toBe(expected + 0);
        expect(position.format()).toBe('0');
      },
    ),
    { numRuns: 400 },
  );
});

test.each(
  [diceOverflow(), othello(), connectFour(), pawns(), gomoku({ size: 9 })].map((game) => [game.name, game]),
)('on %s the kernel and its twin visit the same nodes', (_, game) => {
  const engines = [false, true].map((solving) => [
    new KernelEngine(game, { tableEntries: 512, solving }, linkRules(game, game.evaluator)),
    new PlainEngine(game, game.evaluator, { tableEntries: 512, solving }),
  ]);
  const shallow = searchAgent(game, { depth: 3 });
  const memory = new KernelMemory();
  const rules = game.kernel(memory);
  const inKernel = shallow.kernel(rules, memory);
  fc.assert(
    fc.property(positionsOf(game, 60), seeds, (text, seed) => {
      const position = game.parse(text);
      const [tuned, twin] = engines[seed % 2].map((engine) => {
        engine.load(position);
        const pass = { moves: legalMoves(game, position), maxNodes: 3000, deadline: Infinity };
        return [1, 2, 3, 4, 6].map((depth) => engine.search({ ...pass, depth }));
      });
      expect(tuned).toEqual(twin);
      const { move, value } = shallow.analyse(position, new Random(seed));
      rules.load(position);
      expect([inKernel.bestMove(seed), inKernel.bestValue()]).toEqual([move, value]);
    }),
    { numRuns: 25 },
  );
});

test('it takes the quickest win and the longest defence', () => {
  const game = connectFour();
  const agent = searchAgent(game, { depth: 8 });
  const winning = playLine(game, 'c c d d e e');
  expect(agent.analyse(winning)).toMatchObject({ value: Infinity, depth: 1 });
  const lost = playLine(ticTacToe(), 'a1 b1 b2');
  const defence = searchAgent(ticTacToe(), { depth: 9 }).analyse(lost);
  expect([defence.value, lost.moveName(defence.move), defence.line.length]).toEqual([-Infinity, 'c3', 4]);
});

test('a spent budget still gives a legal move, and a node budget is kept', () => {
  for (const game of [othello(), plain(othello())]) {
    const position = playLine(game, 'f5 d6');
    expect(legalMoves(game, position)).toContain(
      searchAgent(game, { ms: 0.01 }).move(position, new Random(1)),
    );
    for (const nodes of [1, 777]) expect(searchAgent(game, { nodes }).analyse(position).nodes).toBe(nodes);
  }
});

test('an earlier search changes nothing in a later one', () => {
  const game = othello();
  const used = searchAgent(game, { depth: 7 });
  used.analyse(playLine(game, 'f5'));
  expect(used.analyse(playLine(game, 'f5 d6'))).toEqual(
    searchAgent(game, { depth: 7 }).analyse(playLine(game, 'f5 d6')),
  );
});

describe('levels', () => {
  test.each([othello(), diceOverflow()].map((game) => [game.name, game]))(
    'each of 2 to 7 beats the one below on %s',
    (_, game) => {
      for (let level = 2; level <= 7; level++) {
        const [higher, lower] = [level, level - 1].map((chosen) => searchAgent(game, { level: chosen }));
        expect(
          playMatch(game, higher, lower, { games: level < 7 ? 300 : 120 }).interval[0],
          `level ${level}`,
        ).toBeGreaterThan(0.5);
      }
    },
  );

  test('a beginner varies its moves, but misses no win in one and never plays the worst move', () => {
    const game = connectFour();
    const choices = (line) => {
      const position = playLine(game, line);
      return new Set(
        Array.from({ length: 200 }, (_, seed) =>
          position.moveName(searchAgent(game, { level: 1 }).move(position, new Random(seed))),
        ),
      );
    };
    expect([...choices('a b a b a c')]).toEqual(['a']);
    expect([...choices('')].sort()).toEqual(['b', 'c', 'd', 'e', 'f']);
  });
});

test.each([
  [{ depth: 0 }, 'depth must be'],
  [{ level: 11 }, 'level must be'],
  [{ level: 2, depth: 3 }, 'level cannot'],
  [{ dpeth: 3 }, '"depth"'],
])('%o is refused', (options, message) => {
  expect(() => searchAgent(othello(), options)).toThrow(message);
});
