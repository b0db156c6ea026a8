import { isDuel } from '@x/core';
import { tunableEvaluator } from '@x/ga/internal';
import { searchAgent } from '@x/minimax';
import type { Loader } from '../method/method';
import { gaLoader as duelLoader, readWeights } from './loader';

export const gaLoader: Loader = {
  ...duelLoader,
  load: (game, file, budget) =>
    isDuel(game)
      ? duelLoader.load(game, file, budget)
      : searchAgent(game, {
          ...budget,
          evaluator: tunableEvaluator(game).withWeights(readWeights(game, file)),
        }),
};
