import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InputError, readSettings, setting } from '@x/core';
import { CHECKPOINTS, openStore, RUN, type RunOptions, splitOptions } from '@x/workbench/internal/node';
import type { Experiment } from './definition/experiment';
import { carryOutExperiment, type CarryOutOptions } from './experiment-run';
import type { RunResult } from './output/conclude';
import type { ExperimentCheckpoint, PlannedExperiment } from './planning/arm-plan';

const SEED = { seed: setting.optional(setting.seed) };

export interface ExperimentOptions extends RunOptions {
  /** Takes the place of the experiment's own. */
  seed?: number;
  /** A new or empty folder for results, the report, figures, agents and checkpoints; `true` numbers one under `runs`. */
  out?: string | true;
  /** The share done, from 0 to 1. */
  onProgress?(done: number): void;
}

export interface RunExperimentOptions extends ExperimentOptions {
  /** The experiment, or the path of a JSON file or of a module whose default export it is. */
  experiment: Experiment | string;
  /** In the place of `out`: the folder of an earlier run of it, with fewer seeds or arms. Only what is new is run. */
  extend?: string;
}

async function extendRun(
  folder: string,
  wanted: ExperimentCheckpoint,
  options: CarryOutOptions,
): Promise<RunResult> {
  if (options.out !== undefined)
    throw new InputError('give out or extend, not both: an extended run stays in its own folder');
  if (!existsSync(join(folder, CHECKPOINTS)))
    throw new InputError(`there is no run to extend in ${folder}: it has no folder of checkpoints`);
  const out = await openStore(folder, options.onNote);
  try {
    const extended = (await out.load(RUN)) as PlannedExperiment | undefined;
    if (!extended) throw new InputError(`${folder} has no whole checkpoint, so the run must start again`);
    if (extended.command !== 'run')
      throw new InputError(
        `${folder} holds a run of \`${extended.command}\`, and only one of \`run\` can be extended`,
      );
    return await carryOutExperiment(wanted, { ...options, out, extended });
  } finally {
    await out.close();
  }
}

/** Runs every seed of every arm, and weighs the evidence. Part of an experiment shows nothing, so the signal makes it throw. */
export async function run({ experiment, extend, ...request }: RunExperimentOptions): Promise<RunResult> {
  const [shared, rest] = splitOptions(request);
  const { seed } = readSettings('run', SEED, rest);
  const isPath = typeof experiment === 'string';
  const source = isPath ? { path: resolve(experiment), asTyped: experiment } : undefined;
  const wanted: ExperimentCheckpoint = { command: 'run', seed, source };
  const options = isPath ? shared : { ...shared, experiment };
  return extend === undefined ? carryOutExperiment(wanted, options) : extendRun(extend, wanted, options);
}
