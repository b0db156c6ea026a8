import {
  type Agent,
  type Game,
  type GeneralGame,
  readSettings,
  setting,
  type Weights,
  within,
} from '@x/core';
import { geneticAgent, greedyAgent } from '@x/ga';
import { tunableEvaluator } from '@x/ga/internal';
import { alphaBetaAgent } from '@x/minimax/internal';
import * as z from 'zod/mini';
import { type AgentFile, readField } from '../agent-file/agent-file';
import type { Loader } from '../method/method';

/** The agents that play by an evaluator's weights. */
const AGENTS = { search: alphaBetaAgent, greedy: greedyAgent, ga: geneticAgent };

/** In the order in which the game declares them. A weight that the game has gained since keeps its starting value. */
export function readWeights(game: GeneralGame, file: AgentFile): Weights {
  const { weights } = readField(z.object({ weights: z.record(z.string(), z.number()) }), file.model, [
    'model',
  ]);
  const evaluator = tunableEvaluator(game);
  return within(
    "the agent's weights do not fit the game",
    () => evaluator.withWeights(weights).weights as Weights,
  );
}

function loadTunedAgent(game: Game, file: AgentFile, budget: object): Agent {
  const { player: given, ...settings } = budget as { player?: unknown };
  const shape = { player: setting.choice(['search', 'greedy', 'ga'], 'Which agent plays by the weights') };
  const { player } = readSettings('tuned weights', shape, { player: given });
  return AGENTS[player](game, {
    ...settings,
    evaluator: tunableEvaluator(game).withWeights(readWeights(game, file)),
  });
}

export const gaLoader: Loader<Game> = {
  load: loadTunedAgent,
  crosses: () => ['size', 'rows', 'cols', 'rule', 'opening'],
};
