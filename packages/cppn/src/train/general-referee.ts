import {
  deriveSeed,
  type Game,
  type GeneralAgent,
  type GeneralEvaluator,
  type GeneralGame,
  identity,
  type SearchMaker,
} from '@x/core';
import { isSolo, payoffInRound } from '@x/core/internal';
import type { Encoding } from '../players/encoding';
import { loneAgent, seatEvaluators } from '../players/seat-player';
import type { Referee } from '../referee';

export const bareAgent = (
  game: GeneralGame,
  search: SearchMaker,
  evaluator: GeneralEvaluator,
): GeneralAgent =>
  isSolo(game) ? loneAgent(game, evaluator) : search(game as Game, { evaluator, depth: 1, table: 0.001 });

/** Like `createReferee`, for any seats and chance. A score is a share of the wins, or a lone seat's mean. */
export function generalReferee(game: GeneralGame, encoding: Encoding, search: SearchMaker): Referee {
  const evaluatorOf = seatEvaluators(game, encoding);
  return (players, { opponents, openings, seed }) => {
    const rivals = opponents.map((genome, index) => bareAgent(game, search, evaluatorOf(genome, 1 + index)));
    const rounds = identity(openings * rivals.length);
    return players.map((genome) => {
      const player = bareAgent(game, search, evaluatorOf(genome));
      const payoffs = rounds.map((round) =>
        payoffInRound(game, player, rivals[round % rivals.length], deriveSeed(seed, round)),
      );
      return payoffs.reduce((sum, payoff) => sum + payoff, 0) / (rounds.length * game.sides.length);
    });
  };
}
