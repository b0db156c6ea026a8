import type {
  Evaluator,
  Forecaster,
  Game,
  GeneralGame,
  SearchMaker,
  SettingValues,
  TrainingOptions,
  TrainingOutcome,
} from '@x/core';
import { checkSearch, requireTwoPlayers, type Trainer, trainInPlace } from '@x/core/internal';
import { tableForecaster } from '../general/forecaster';
import type { GeneralModel } from '../general/layout';
import { lineEvaluator } from '../lines/evaluator';
import type { LineModel } from '../lines/model';
import { FeatureTables, type TableEntries } from '../paper/feature-tables';
import { tupleEvaluator } from '../tuples/evaluator';
import type { TupleModel } from '../tuples/layout';
import { type GeneralSettings, generalTrainer, readGeneralSettings } from './general-trainer';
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

export interface TrainedForecaster extends TrainingOutcome {
  /** For `searchAgent`. */
  forecaster: Forecaster;
  /** Data, from which `tableForecaster` makes the forecaster again. */
  model: GeneralModel;
}

/** Learns what each seat can expect in a game with any seats and chance, by self-play. */
export async function trainForecaster(
  game: GeneralGame,
  options: TrainingOptions<GeneralSettings> = {},
): Promise<TrainedForecaster> {
  const outcome = await trainInPlace(game, options, (context, given) =>
    generalTrainer(context, readGeneralSettings(game, given)),
  );
  return { ...outcome, forecaster: tableForecaster(game, outcome.model) };
}

/** Learns an evaluator of the game by self-play, with the search that it is given. */
export async function trainEvaluator(
  game: Game,
  search: SearchMaker,
  options: TrainingOptions<SettingValues<typeof FEATURE_SETTINGS>> = {},
): Promise<TrainedEvaluator> {
  const jobs = selfPlayJobs(checkSearch(search));
  const { model, ...outcome } = await trainInPlace(
    requireTwoPlayers(game, 'an evaluator, unlike `trainForecaster`,'),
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
