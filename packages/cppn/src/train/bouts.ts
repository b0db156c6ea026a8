import { deriveSeed, type Game, type GeneralGame, identity, isDuel, type SearchMaker } from '@x/core';
import { type Bout, leadInPair, sparring } from '@x/core/internal';
import type { Genome } from '@x/neat';
import type { Encoding } from '../players/encoding';
import { seatEvaluators } from '../players/seat-player';
import { linkTable } from '../referee';
import { bareAgent } from './general-referee';

/** For each bout, how much better its first network does than its second. */
export type BoutPlayer = (networks: readonly Genome[], bouts: readonly Bout[]) => number[];

function duelBouts(game: Game, encoding: Encoding, search: SearchMaker): BoutPlayer {
  const { memory, rules, judge, bestMove } = linkTable(game, encoding, (evaluator) =>
    search(game, { evaluator, depth: 1, table: 0.001 }),
  );
  const spar = sparring(game, rules, memory);
  return (networks, bouts) => {
    const choosers = networks.map((genome, place) => {
      const seat = judge.seat(place, genome);
      return (seed: number): number => (judge.use(seat), bestMove(seed));
    });
    return bouts.map((bout) => spar(choosers[bout.a], choosers[bout.b], bout));
  };
}

function generalBouts(game: GeneralGame, encoding: Encoding, search: SearchMaker): BoutPlayer {
  const evaluatorOf = seatEvaluators(game, encoding);
  return (networks, bouts) => {
    const agents = networks.map((genome, place) => bareAgent(game, search, evaluatorOf(genome, place)));
    return bouts.map(({ a, b, pairs, seed }) => {
      const leads = identity(pairs).map((pair) =>
        leadInPair(game, agents[a], agents[b], deriveSeed(seed, pair)),
      );
      return leads.reduce((sum, lead) => sum + lead, 0) / (2 * pairs);
    });
  };
}

export const boutPlayer = (game: GeneralGame, encoding: Encoding, search: SearchMaker): BoutPlayer =>
  isDuel(game) ? duelBouts(game, encoding, search) : generalBouts(game, encoding, search);
