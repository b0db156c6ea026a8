import type { Evaluator, Game, SearchMaker, SettingValues, TrainingOptions, TrainingOutcome } from '@x/core';
import { checkSearch, requireTwoPlayers, type Trainer, trainInPlace } from '@x/core/internal';
import { lineEvaluator } from '../lines/evaluator';
import type { LineModel } from '../lines/model';
import { FeatureTables, type TableEntries } from '../paper/feature-tables';
import { tupleEvaluator } from '../tuples/evaluator';
import type { TupleModel } from '../tuples/layout';
import { selfPlayJobs } from './jobs';
import { FEATURE_SETTINGS, readFeatureSettings } from './settings';
import { tableTrainer } from './table-trainer';
import { tupleTrainer } from './tuple-trainer';

export interface TrainedEvaluator extends TrainingOutcome {
  /** For any search. */
  evaluator: Evaluator;
  /** Data, from which `tupleEvaluator`, `lineEvaluator` or `FeatureTables` makes the evaluator again. */
  model: TupleModel | LineModel | TableEntries;
}

/** Learns an evaluator of the game by self-play, with the search that it is given. */
export async function trainEvaluator(
  game: Game,
  search: SearchMaker,
  options: TrainingOptions<SettingValues<typeof FEATURE_SETTINGS>> = {},
): Promise<TrainedEvaluator> {
  const jobs = selfPlayJobs(checkSearch(search));
  const { model, ...outcome } = await trainInPlace(
    requireTwoPlayers(game, 'an evaluator, unlike `trainForecaster` of @x/forecast-td,'),
    options,
    (context, given): Trainer<TupleModel | LineModel | FeatureTables> => {
      const settings = readFeatureSettings(game, given);
      return settings.features === 'tuples' || settings.features === 'lines'
        ? tupleTrainer(context, jobs, settings)
        : tableTrainer(context, jobs, settings);
    },
  );
  if (model instanceof FeatureTables) return { ...outcome, evaluator: model, model: model.entries() };
  const evaluator = 'layout' in model ? tupleEvaluator(game.board, model) : lineEvaluator(game.board, model);
  return { ...outcome, evaluator, model };
}
