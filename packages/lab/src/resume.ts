import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@x/core';
import type { Experiment, ExperimentCheckpoint, RunResult } from '@x/experiments/internal/node';
import { carryOutStudy } from '@x/studies/internal/node';
import type { TrainProgress, TrainResult } from '@x/training';
import { carryOutTraining, type TrainingCheckpoint } from '@x/training/internal/node';
import { CHECKPOINTS, openStore, RUN, type RunOptions } from '@x/workbench/internal/node';

export interface ResumeOptions extends RunOptions {
  folder: string;
  /** A checkpoint holds no code, so a game or an experiment that was given as an object is given again. */
  game?: object;
  experiment?: Experiment;
  /** An experiment reports only `done`. */
  onProgress?(progress: Partial<TrainProgress> & { done: number }): void;
}

export type ResumeResult =
  ({ command: 'train'; game?: string } & TrainResult) | ({ command: 'run' | 'reproduce' } & RunResult);

/** Carries on a stopped `train`, `run` or `reproduce`. A finished one writes its files again. */
export async function resume({
  folder,
  game,
  experiment,
  onProgress,
  ...options
}: ResumeOptions): Promise<ResumeResult> {
  if (!existsSync(join(folder, CHECKPOINTS)))
    throw new InputError(`there is no run to resume in ${folder}: it has no folder of checkpoints`);
  const out = await openStore(folder, options.onNote);
  try {
    const saved = (await out.load(RUN)) as TrainingCheckpoint | ExperimentCheckpoint | undefined;
    if (!saved)
      throw new InputError(
        `${folder} has no whole checkpoint, so the run must start again: remove the folder, and give the first command again`,
      );
    if (saved.command !== 'train') {
      const result = await carryOutStudy(saved, {
        ...options,
        out,
        experiment,
        onProgress: (done) => onProgress?.({ done }),
      });
      return { command: saved.command, ...result };
    }
    const source = game ?? saved.game?.spec;
    if (!source)
      throw new InputError('the run was given its game as an object; give it to `resume` again as `game`');
    return {
      command: 'train',
      game: saved.game?.spec,
      ...(await carryOutTraining(source, saved, { ...options, out, onProgress })),
    };
  } finally {
    await out.close();
  }
}
