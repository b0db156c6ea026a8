import { playPair } from '@x/arena';
import type { Agent, Game, Weights } from '@x/core';
import { jobCache } from '@x/core/internal';
import { PLAYERS, tunableEvaluator } from './loader';

interface Field {
  key: number;

  player: keyof typeof PLAYERS;
  depth: number;
  tables: Weights[];
}

const cachedAgents = jobCache<Agent[]>();

/** Each pairing is two tables and the seed of their opening. Gives the first one's wins less its losses. */
export function weightPairingsJob(
  game: Game,
  { key, player, depth, tables }: Field,
  pairings: { a: number; b: number; seed: number }[],
): number[] {
  const agents = cachedAgents(key, () =>
    tables.map((weights) =>
      PLAYERS[player](game, {
        evaluator: tunableEvaluator(game).withWeights(weights),
        ...(player === 'search' && { depth }),
      }),
    ),
  );
  return pairings.map(({ a, b, seed }) => {
    const [first, second] = playPair(game, agents[a], agents[b], { games: 2, seed, noise: 0 });
    return first.result - second.result;
  });
}
