import { resolve } from 'node:path';
import { readSettings, setting } from '@x/core';
import { type RunOptions, splitOptions } from '@x/workbench/internal/node';
import type { Claim, Experiment, Measurement } from './definition/experiment';
import { carryOutExperiment } from './experiment-run';
import type { ArmComparison, FinalScore } from './evidence/results';

const SEED = { seed: setting.optional(setting.seed) };

export interface ExperimentOptions extends RunOptions {
  /** Takes the place of the experiment's own. */
  seed?: number;
  /** A new or empty folder for `results.csv`, `report.html`, agents and checkpoints; `true` numbers one under `runs`. */
  out?: string | true;
  /** The share done, from 0 to 1. */
  onProgress?(done: number): void;
}

export interface RunExperimentOptions extends ExperimentOptions {
  /** The experiment, or the path of a JSON file or of a module whose default export it is. */
  experiment: Experiment | string;
}

export interface RunResult {
  rows: Measurement[];
  finals: FinalScore[];
  comparisons: ArmComparison[];
  claims: Claim[];
  folder?: string;
}

/** Runs every seed of every arm, and weighs the evidence. Part of an experiment shows nothing, so the signal makes it throw. */
export async function run({ experiment, ...request }: RunExperimentOptions): Promise<RunResult> {
  const [options, rest] = splitOptions(request);
  const { seed } = readSettings('run', SEED, rest);
  if (typeof experiment !== 'string')
    return carryOutExperiment({ command: 'run', seed }, { ...options, experiment });
  return carryOutExperiment(
    { command: 'run', seed, source: { path: resolve(experiment), asTyped: experiment } },
    options,
  );
}
