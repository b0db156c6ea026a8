import type { Game, SearchMaker, SoloGame } from '@x/core';
import { type Job, jobCache } from '@x/core/internal';
import type { Genome } from '@x/neat';
import { soloFitness } from '../patterns/solo';
import type { Encoding } from '../players/encoding';
import { createReferee, type Fixtures, type Referee } from '../referee';

/** What all the jobs of one run share. */
interface Venue {
  key: number;
  encoding: Encoding;
}

/** Each gives a score for each network. */
export type NetworkJobs = {
  networkGamesJob: Job<Game, Venue & { fixtures: Fixtures }, Genome[], number[]>;
  networkSoloJob: Job<SoloGame, Venue, Genome[], number[]>;
};

export function networkJobs(search: SearchMaker): NetworkJobs {
  const cachedReferee = jobCache<Referee>();
  const cachedFitness = jobCache<(genome: Genome) => number>();
  return {
    networkGamesJob(game, { key, encoding, fixtures }, networks) {
      const referee = cachedReferee(key, () =>
        createReferee(game, encoding, (evaluator) => search(game, { evaluator, depth: 1, table: 0.001 })),
      );
      return referee(networks, fixtures);
    },
    networkSoloJob: (game, { key, encoding }, networks) =>
      networks.map(cachedFitness(key, () => soloFitness(game, encoding))),
  };
}
