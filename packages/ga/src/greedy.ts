import { type Agent, type Game, legalMoves, readSettings } from '@x/core';
import { createOutlook, OUTLOOK_SETTINGS, type OutlookOptions } from './outlook';

/** Plays the fittest single move of the zone, and draws lots among equals. */
export function greedyAgent(game: Game, { evaluator, ...options }: OutlookOptions = {}): Agent {
  const settings = readSettings('greedy', OUTLOOK_SETTINGS, options);
  const outlookOf = createOutlook(game, { evaluator, ...settings });
  return {
    settings,
    move(position, random) {
      const { judge, forced, fitness } = outlookOf(position);
      const moves =
        forced.length > 0
          ? forced
          : legalMoves(game, position).filter((move) => judge.isInZone(position, move));
      const values = moves.map(fitness);
      const highest = Math.max(...values);
      const best = moves.filter((_, index) => values[index] === highest);
      return best[random.below(best.length)];
    },
  };
}
