import { readSettings, setting } from '@x/core';
import {
  carryOutExperiment,
  type CarryOutOptions,
  type ExperimentCheckpoint,
  type ExperimentOptions,
  findStudiesIn,
  type RunResult,
} from '@x/experiments/internal/node';
import { splitOptions } from '@x/workbench/internal/node';
import { STUDIES } from './studies';

const SETTINGS = {
  seed: setting.optional(setting.seed),
  quick: setting.flag(false, 'Fewer seeds and shorter runs'),
};

export interface ReproduceOptions extends ExperimentOptions {
  study: string;
  quick?: boolean;
}

/** Like `carryOutExperiment`, for one that may be a study. */
export function carryOutStudy(saved: ExperimentCheckpoint, options: CarryOutOptions): Promise<RunResult> {
  findStudiesIn(STUDIES);
  return carryOutExperiment(saved, { ...options, tasks: new URL('./worker/index.js', import.meta.url) });
}

/** Runs a paper's study, and says which of its claims hold. */
export async function reproduce({ study, ...request }: ReproduceOptions): Promise<RunResult> {
  const [options, rest] = splitOptions(request);
  const { seed, quick } = readSettings('reproduce', SETTINGS, rest);
  return carryOutStudy({ command: 'reproduce', seed, source: { study, quick } }, options);
}
