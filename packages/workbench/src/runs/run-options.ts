import { availableParallelism } from 'node:os';
import { setting } from '@x/core';
import { CALL_LIMIT } from '../user-code/call-limit';

export const RUN_SETTINGS = {
  workers: setting.integer(Math.min(availableParallelism(), 256), 1, 256, 'Threads'),
  callLimit: CALL_LIMIT,
};

export interface RunOptions {
  /** Threads. One for each core by default. */
  workers?: number;
  /** The URL of a Redis, through which the jobs go to `worker` processes instead of to threads. */
  queue?: string;
  /** Seconds after which one call of a user's function counts as hung. 15 by default. */
  callLimit?: number;
  /** Stops the run at its next step, with what it has so far. */
  signal?: AbortSignal;
  /** Told of anything that the user should know, such as a run that could not use threads. */
  onNote?(note: string): void;
}

type Shared<Request> = keyof Request & (keyof RunOptions | 'out' | 'onProgress');

/** Parts the options of how to run from those of what to run, so that an unknown one among the rest can be refused. */
export function splitOptions<Request extends RunOptions & { out?: unknown; onProgress?: unknown }>(
  request: Request,
): [Pick<Request, Shared<Request>>, object] {
  const { out, workers, queue, callLimit, signal, onNote, onProgress, ...rest } = request;
  return [{ out, workers, queue, callLimit, signal, onNote, onProgress } as Request, rest];
}
