import type { Game, SoloGame } from '@x/core';
import { jobCache } from '@x/core/internal';
import { createReferee, type Encoding, type Fixtures, type Referee, soloFitness } from '@x/cppn';
import { searchAgent } from '@x/minimax';
import type { Genome } from '@x/neat';

/** What all the jobs of one run share. */
interface Venue {
  key: number;

  encoding: Encoding;
}

const cachedReferee = jobCache<Referee>();
const cachedFitness = jobCache<(genome: Genome) => number>();

export function networkGamesJob(
  game: Game,
  { key, encoding, fixtures }: Venue & { fixtures: Fixtures },
  players: Genome[],
): number[] {
  const referee = cachedReferee(key, () =>
    createReferee(game, encoding, (evaluator) => searchAgent(game, { evaluator, depth: 1, table: 0.001 })),
  );
  return referee(players, fixtures);
}

export function networkSoloJob(game: SoloGame, { key, encoding }: Venue, players: Genome[]): number[] {
  return players.map(cachedFitness(key, () => soloFitness(game, encoding)));
}
