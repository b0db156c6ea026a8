import { playMatch } from '@x/arena';
import { legalMoves, Random, randomAgent } from '@x/core';
import { connectFour, defineGame, othello, ticTacToe } from '@x/games';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import kalah from '../../../../examples/games/kalah.js';
import { plain, positionsOf, seeds } from '../../../../tests/random-play';
import { createSolver, mctsAgent } from '..';

test('with enough playouts it plays tic-tac-toe perfectly', () => {
  const game = ticTacToe();
  const [agent, solve] = [mctsAgent(game, { nodes: 20_000 }), createSolver(game, { table: 1 })];
  fc.assert(
    fc.property(positionsOf(game, 7), seeds, (text, seed) => {
      const position = game.parse(text);
      const { value } = solve(position);
      position.play(agent.move(position, new Random(seed)));
      expect(solve(position).value + value).toBe(0);
    }),
    { numRuns: 40 },
  );
});

test('the kernel and its twin grow the same tree', () => {
  const game = othello();
  const [tuned, twin] = [game, plain(game)].map((rules) => mctsAgent(rules, { nodes: 200 }));
  fc.assert(
    fc.property(positionsOf(game, 58), seeds, (text, seed) => {
      expect(tuned.analyse(game.parse(text), new Random(seed))).toEqual(
        twin.analyse(game.parse(text), new Random(seed)),
      );
    }),
    { numRuns: 20 },
  );
});

test('it wins a game with extra turns, and gets stronger with its level', () => {
  const game = defineGame(kalah);
  expect(
    playMatch(game, mctsAgent(game, { nodes: 100 }), randomAgent(game), { games: 40 }).interval[0],
  ).toBeGreaterThan(0.75);
  const four = connectFour();
  expect(
    playMatch(four, mctsAgent(four, { level: 4 }), mctsAgent(four, { level: 3 }), { games: 200 }).interval[0],
  ).toBeGreaterThan(0.5);
});

test('with no time at all it still has a legal move', () => {
  const game = othello();
  expect(legalMoves(game, game.start())).toContain(
    mctsAgent(game, { ms: 0.01 }).move(game.start(), new Random(1)),
  );
});
