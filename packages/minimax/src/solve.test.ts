import { legalMoves, OVER, signOf } from '@x/core';
import { connectFour, diceOverflow, othello, ticTacToe } from '@x/games';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plain, playLine, randomPosition, seeds } from '../../../tests/random-play';
import { createSolver } from '.';
import { gameOf, graphs } from './random-graph.fixture';

/** Values for the first player, spread back from the ends. Whatever is never reached is an endless draw. */
function retrograde(nodes) {
  let values = nodes.map(({ result }) => result ?? 0);
  for (let round = 0; round < nodes.length; round++) {
    values = nodes.map(
      ({ result, player, next }) =>
        result ?? (player === 0 ? Math.max : Math.min)(...next.map((to) => values[to])),
    );
  }
  return values;
}

function finalMargin(game, position) {
  if (position.turn() === OVER) return position.margin();
  const sign = signOf(position.turn());
  const margins = legalMoves(game, position).map((move) => {
    position.play(move);
    const margin = finalMargin(game, position);
    position.undo();
    return sign * margin;
  });
  return sign * Math.max(...margins);
}

test('it equals retrograde analysis on graphs with cycles', () => {
  fc.assert(
    fc.property(graphs, (nodes) => {
      const game = gameOf(nodes);
      const values = retrograde(nodes);
      const { value, move } = createSolver(game, { table: 1 })(game.start());
      expect(value * signOf(nodes[0].player) + 0).toBe(values[0] + 0);
      expect(values[nodes[0].next[move]] + 0).toBe(values[0] + 0);
    }),
  );
});

test('Othello endgames get the margin of a full search, from the kernel and its twin alike', () => {
  const game = othello();
  const [tuned, twin] = [game, plain(game)].map((rules) => createSolver(rules, { table: 1 }));
  fc.assert(
    fc.property(seeds, (seed) => {
      const position = randomPosition(game, seed, 52);
      fc.pre(position.movesLeft() <= 9);
      expect(tuned(position).value).toBe(twin(position).value);
      expect(tuned(position).value * signOf(position.turn()) + 0).toBe(finalMargin(game, position) + 0);
    }),
    { numRuns: 25 },
  );
});

test('known values hold', () => {
  for (const game of [ticTacToe(), connectFour({ rows: 4, cols: 5 })])
    expect(createSolver(game)(game.start()).value).toBe(0);
  const wide = connectFour({ rows: 4, cols: 6 });
  expect(createSolver(wide)(wide.start()).value).toBe(-1);
  expect(createSolver(ticTacToe())(playLine(ticTacToe(), 'a1 a2 b1 b2 c1'))).toMatchObject({
    value: -1,
    move: null,
  });
});

test('it says so when the budget is too small', () => {
  const game = diceOverflow();
  expect(() => createSolver(game, { nodes: 10_000 })(game.start())).toThrow('not solved');
});
