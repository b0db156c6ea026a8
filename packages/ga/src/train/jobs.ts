import type { Agent, Game, GeneralGame, SearchMaker, Weights } from '@x/core';
import { type Job, jobCache, leadInPair, requireTwoPlayers } from '@x/core/internal';
import { greedyAgent } from '../greedy';
import { geneticAgent } from '../move-search';
import { tunableEvaluator } from '../tunable';
import type { TuningSettings } from './settings';

interface Field extends Pick<TuningSettings, 'player' | 'depth'> {
  key: number;
  tables: Weights[];
}

/** Two tables, and the seed of their opening. */
export interface Pairing {
  a: number;
  b: number;
  seed: number;
}

export type TuningJobs = {
  /** For each pairing, the first table's wins less its losses. */
  weightPairingsJob: Job<GeneralGame, Field, Pairing[], number[]>;
};

export function tuningJobs(search: SearchMaker): TuningJobs {
  const cachedAgents = jobCache<Agent[]>();
  return {
    weightPairingsJob(game, { key, player, depth, tables }, pairings) {
      const agents = cachedAgents(key, () =>
        tables.map((weights) => {
          const evaluator = tunableEvaluator(game).withWeights(weights);
          if (player === 'search') return search(game as Game, { evaluator, depth });
          const ofTwo = requireTwoPlayers(game, `player=${player}`);
          if (player === 'greedy') return greedyAgent(ofTwo, { evaluator });
          // A saved run must carry on with the player that it began with.
          return geneticAgent(ofTwo, { evaluator, form: 'paper' });
        }),
      );
      return pairings.map(({ a, b, seed }) => leadInPair(game, agents[a], agents[b], seed));
    },
  };
}
