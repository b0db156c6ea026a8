import { type GeneralGame, isDuel, type SearchMaker, type SoloGame } from '@x/core';
import { type Bout, type Job, jobCache } from '@x/core/internal';
import type { Genome } from '@x/neat';
import { soloFitness } from '../patterns/solo';
import type { Encoding } from '../players/encoding';
import { createReferee, type Fixtures, type Referee } from '../referee';
import { type BoutPlayer, boutPlayer } from './bouts';
import { generalReferee } from './general-referee';

/** What all the jobs of one run share. */
interface Venue {
  key: number;
  encoding: Encoding;
}

/** Each gives a score for each network, or for each bout. */
export type NetworkJobs = {
  networkGamesJob: Job<GeneralGame, Venue & { fixtures: Fixtures }, Genome[], number[]>;
  networkBoutsJob: Job<GeneralGame, Venue, { networks: Genome[]; bouts: Bout[] }, number[]>;
  networkSoloJob: Job<SoloGame, Venue, Genome[], number[]>;
};

export function networkJobs(search: SearchMaker): NetworkJobs {
  const cachedReferee = jobCache<Referee>();
  const cachedPlayer = jobCache<BoutPlayer>();
  const cachedFitness = jobCache<(genome: Genome) => number>();
  return {
    networkGamesJob(game, { key, encoding, fixtures }, networks) {
      const referee = cachedReferee(key, () =>
        isDuel(game)
          ? createReferee(game, encoding, (evaluator) => search(game, { evaluator, depth: 1, table: 0.001 }))
          : generalReferee(game, encoding, search),
      );
      return referee(networks, fixtures);
    },
    networkBoutsJob: (game, { key, encoding }, { networks, bouts }) =>
      cachedPlayer(key, () => boutPlayer(game, encoding, search))(networks, bouts),
    networkSoloJob: (game, { key, encoding }, networks) =>
      networks.map(cachedFitness(key, () => soloFitness(game, encoding))),
  };
}
