import type { Evaluator, GeneralGame, SearchMaker, TrainingOptions, TrainingOutcome, Weights } from '@x/core';
import { checkSearch, trainInPlace } from '@x/core/internal';
import { tunableEvaluator } from '../tunable';
import { tuningJobs } from './jobs';
import { readTuningSettings, type TuningSettings } from './settings';
import { weightTrainer } from './trainer';

export interface TunedWeights extends TrainingOutcome {
  /** The game's own evaluator with the tuned weights, for any search. */
  evaluator: Evaluator;
  /** Data, from which the game's `evaluator.withWeights` makes that again. */
  weights: Weights;
}

/** Tunes the weights of the game's hand-written evaluator, by tournaments among tables of them. */
export async function tuneWeights(
  game: GeneralGame,
  search: SearchMaker,
  options: TrainingOptions<TuningSettings> = {},
): Promise<TunedWeights> {
  const { model: weights, ...outcome } = await trainInPlace(game, options, (context, given) =>
    weightTrainer(context, tuningJobs(checkSearch(search)), readTuningSettings(given)),
  );
  return { ...outcome, evaluator: tunableEvaluator(game).withWeights(weights), weights };
}
