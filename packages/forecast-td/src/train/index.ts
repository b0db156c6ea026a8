import type { Forecaster, GeneralGame, TrainingOptions, TrainingOutcome } from '@x/core';
import { trainInPlace } from '@x/core/internal';
import { tableForecaster } from '../tables/forecaster';
import type { GeneralModel } from '../tables/layout';
import { type GeneralSettings, generalTrainer, readGeneralSettings } from './general-trainer';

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
