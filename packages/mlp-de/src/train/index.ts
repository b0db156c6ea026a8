import {
  type Agent,
  deriveSeed,
  type Game,
  identity,
  InputError,
  randomAgent,
  type TrainingOptions,
  type TrainingOutcome,
} from '@x/core';
import { leadInPair, requireTwoPlayers, type Trainer, trainInPlace } from '@x/core/internal';
import type { Perceptron } from '../network/perceptron';
import type { Encoding } from '../player/encoding';
import { type NetworkAgent, networkAgent } from '../player/network-player';
import { schoolJobs } from './jobs';
import { encodingOf, type MlpSettings, NETWORK_SETTINGS, readMlpSettings } from './settings';
import { MlpTrainer } from './trainer';

export interface TrainedNetwork extends TrainingOutcome {
  agent: NetworkAgent;
  /** Data, from which `networkAgent` makes the agent again. */
  network: Perceptron;
  encoding: Encoding;
}

/** Has a network imitate the teacher, prunes it, and evolves it. */
export async function trainNetwork(
  game: Game,
  teacher: Agent,
  options: TrainingOptions<MlpSettings> = {},
): Promise<TrainedNetwork> {
  if (typeof teacher?.move !== 'function')
    throw new InputError(
      'the second argument must be an agent to learn from, such as searchAgent(game, { depth: 3 })',
    );
  const settings = readMlpSettings(requireTwoPlayers(game), NETWORK_SETTINGS, options.settings ?? {});
  const encoding = encodingOf(settings);
  const jobs = schoolJobs<Agent>((_, agent) => agent);
  const { model: network, ...outcome } = await trainInPlace(game, options, (context) => {
    async function scoreAgainstRandom(games: number, seed: number): Promise<number> {
      const [agent, careless] = [networkAgent(game, encoding, trainer.model()), randomAgent(game)];
      const leads = identity(games / 2).map((pair) =>
        leadInPair(game, agent, careless, deriveSeed(seed, pair)),
      );
      return (games + leads.reduce((sum, lead) => sum + lead, 0)) / (2 * games);
    }
    const trainer: Trainer<Perceptron> = new MlpTrainer(
      { ...context, jobs, teacher, scoreAgainstRandom },
      settings,
    );
    return trainer;
  });
  return { ...outcome, agent: networkAgent(game, encoding, network), network, encoding };
}
