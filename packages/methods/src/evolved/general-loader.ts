import {
  type Agent,
  type Game,
  type GeneralGame,
  InputError,
  isDuel,
  OVER,
  type SoloGame,
  type SoloPosition,
  within,
} from '@x/core';
import { isSolo } from '@x/core/internal';
import { soloPlayers } from '@x/cppn';
import { listsStarts, loneAgent, seatEvaluators } from '@x/cppn/internal';
import { type SearchBudget, searchAgent } from '@x/minimax';
import type { AgentFile } from '../agent-file/agent-file';
import type { Loader } from '../method/method';
import * as duel from './loader';

/** Its `rank` is the moves that it would make from here, in order. */
function patternAgent(game: SoloGame, file: AgentFile): Agent & { rank(position: SoloPosition): number[] } {
  const { encoding, genome } = duel.readModel(file);
  const player = within(duel.MISFIT, () => soloPlayers(game, encoding)(genome));
  return {
    move: (position) => player.move(position as unknown as SoloPosition),
    rank(position) {
      const moves: number[] = [];
      while (position.turn() !== OVER) position.play((moves[moves.length] = player.move(position)));
      moves.forEach(() => position.undo());
      return moves;
    },
  };
}

function load(game: GeneralGame, file: AgentFile, budget: SearchBudget): Agent {
  const settings = Object.entries(budget);
  if (isSolo(game) && settings.some(([key, value]) => `${key}=${value}` !== 'depth=1'))
    throw new InputError('an evolved network plays a game for one with no search, so it takes no budget');
  if (listsStarts(game)) return patternAgent(game, file);
  const { encoding, genome } = duel.readModel(file);
  const evaluator = within(duel.MISFIT, () => seatEvaluators(game, encoding)(genome));
  if (isSolo(game)) return loneAgent(game, evaluator);
  const isBare = encoding.form === 'patterns' && settings.length === 0;
  return searchAgent(game, { ...(isBare ? { depth: 1 } : budget), evaluator });
}

const forEveryGame = (loader: Loader<Game>): Loader => ({
  ...loader,
  load: (game, file, budget) => (isDuel(game) ? loader.load(game, file, budget) : load(game, file, budget)),
});

export const neatLoader = forEveryGame(duel.neatLoader);
export const cppnLoader = forEveryGame(duel.cppnLoader);
export const hyperneatLoader = cppnLoader;
