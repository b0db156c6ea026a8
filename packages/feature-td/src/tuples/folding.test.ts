import { Random } from '@x/core';
import { connectFour, diceOverflow, othello, ticTacToe } from '@x/games';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeds } from '../../../../tests/random-play';
import { chooseLayout } from './choose-layout';
import { foldLookups } from './folding';
import { emptyTupleModel } from './layout';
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
