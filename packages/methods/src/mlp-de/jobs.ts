import type { Game } from '@x/core';
import { jobCache } from '@x/core/internal';
import {
  createNetworkSchool,
  type Encoding,
  type Lesson,
  type NetworkSchool,
  type Pairing,
  type Perceptron,
  prune,
} from '@x/mlp-de';
import { type AgentSpec, builtInAgent } from '../built-in-agents';

/** What all the jobs of one run share. */
export interface Classroom {
  key: number;

  encoding: Encoding;
  teacher: AgentSpec;
}

const cachedSchool = jobCache<NetworkSchool>();

function schoolFor(game: Game, { key, encoding, teacher }: Classroom): NetworkSchool {
  return cachedSchool(key, () =>
    createNetworkSchool(game, encoding, { teacher: builtInAgent(game, teacher) }),
  );
}

export function imitateJob(
  game: Game,
  shared: Classroom & { network: Perceptron },
  lesson: Lesson,
): ReturnType<NetworkSchool['imitate']> {
  return schoolFor(game, shared).imitate(shared.network, lesson);
}

/** `lesson` only measures, on examples of its own. */
export function pruneJob(
  game: Game,
  shared: Classroom & { network: Perceptron; tolerance: number },
  lesson: Lesson,
): Perceptron {
  const school = schoolFor(game, shared);
  const loss = (network: Perceptron): number => school.imitate(network, lesson).error;
  return prune(shared.network, { loss, maxLoss: loss(shared.network) * (1 + shared.tolerance) });
}

export function pairingsJob(
  game: Game,
  shared: Classroom & { networks: Perceptron[] },
  pairings: Pairing[],
): number[] {
  return schoolFor(game, shared).playPairings(shared.networks, pairings);
}
