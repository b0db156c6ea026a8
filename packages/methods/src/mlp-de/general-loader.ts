import type { Game, GeneralGame } from '@x/core';
import { requireTwoPlayers } from '@x/core/internal';
import type { Loader } from '../method/method';
import { mlpDeLoader as duelLoader } from './loader';

export const asDuel = (game: GeneralGame): Game =>
  requireTwoPlayers(
    game,
    'mlp-de, whose network scores the one position that a move leads to, for one side against the other,',
  );

export const mlpDeLoader: Loader = {
  ...duelLoader,
  load: (game, file, budget) => duelLoader.load(asDuel(game), file, budget),
};
