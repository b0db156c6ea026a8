import { Random } from '@x/core';
import { connectFour, diceOverflow, othello, ticTacToe } from '@x/games';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { positionsOf, seeds } from '../../../../tests/random-play';
import { chooseLayout } from './choose-layout';
import { foldLookups } from './folding';
import { emptyTupleModel } from './layout';
import { compileLookups, Indexes } from './lookups';
import { plainFolder } from './plain-folding.fixture';

test.each([ticTacToe(), othello(), connectFour(), diceOverflow()].map((game) => [game.name, game]))(
  'the kernel folds the tables of %s as its twin does, where sums overflow too',
  (_, game) => {
    const chosen = chooseLayout(game, { maxWeights: 20_000 });
    fc.assert(
      fc.property(seeds, fc.boolean(), fc.constantFrom(100, 32_768), (seed, byTurn, most) => {
        const [layout, random] = [{ ...chosen, byTurn }, new Random(seed)];
        const weights = emptyTupleModel(game.board, layout).weights.map(() => random.below(2 * most) - most);
        const [kernel, plain] = [undefined, plainFolder].map((folder) =>
          foldLookups(game.board, layout, folder).fold(weights),
        );
        expect(kernel.join()).toBe(plain.join());
        expect(kernel.some((sum) => Math.abs(sum) > 100)).toBe(true);
      }),
      { numRuns: 8 },
    );
  },
);

test.each([
  ['all its symmetries', 8, 17],
  ['a list of symmetries that is no group', 3, 15],
])('tuples within others give the same sums from fewer look-ups, with %s', (_, listed, count) => {
  const game = othello();
  const board = { ...game.board, symmetries: game.board.symmetries.slice(0, listed) };
  const tuples = [
    { cells: [62, 63], classes: [0, 1, 2] },
    { cells: [0, 1, 2, 8], classes: [2, 0, 1] },
    { cells: [2, 0], classes: [1, 0, 0] },
    { cells: [27, 28, 35, 36], classes: [0, 1, 1] },
    // Its host cannot tell the sides apart.
    { cells: [27, 29], classes: [0, 1, 2] },
    { cells: [27], classes: [0, 1, 2] },
  ];
  const [layout, random] = [{ tuples, byTurn: true }, new Random(1)];
  const weights = emptyTupleModel(board, layout).weights.map(() => random.below(200) - 100);
  const { lookups, fold } = foldLookups(board, layout);
  function sumOf(found, entries, position) {
    const indexes = new Indexes(found);
    const set = indexes.refresh(position.cells(), position.turn());
    return found.tableStarts.reduce((sum, start, at) => sum + entries[set + start + indexes.current[at]], 0);
  }
  for (const position of fc.sample(positionsOf(game, 58), 60).map(game.parse))
    expect(sumOf(lookups, fold(weights), position)).toBe(
      sumOf(compileLookups(board, layout), weights, position),
    );
  expect(lookups.count).toBeLessThanOrEqual(count);
});
