import { InputError, readSettings } from '@x/core';
import { inPlaceRunner, type Runner } from '@x/runner';
import { version } from '../../package.json';
import { watchForHangs } from '../user-code/calls';
import { isPrompt, standIn, stoppingPromptly } from './prompt-stop';
import { RUN_SETTINGS, type RunOptions } from './run-options';

export const VERSION = version;

/** Where users' code is: nowhere, in files that any thread can read, or in objects, which cannot travel. */
export type UsersCode = 'none' | 'files' | 'objects';

/** What a run's jobs need. */
export interface Jobs {
  /** The module that exports their tasks, for threads to import. */
  tasks: URL;
  code: UsersCode;
}

/** Runs when the work ends, even if it hung and so never reaches a `finally` of its own. */
export type Defer = (cleanUp: () => Promise<void>) => void;

async function openRunner(threads: number, { tasks, code }: Jobs, options: RunOptions): Promise<Runner> {
  const { workers, queue, signal, onNote } = options;
  if (queue !== undefined && workers !== undefined)
    throw new InputError("give workers or a queue, not both: a queue's workers choose their own threads");
  if (queue !== undefined && code === 'objects')
    throw new InputError('an object cannot travel through a queue; give a name or a path');
  if (queue !== undefined)
    return (await import('@x/runner/queue')).queueRunner(queue, { version, signal, onNote });
  if (code === 'objects' && workers !== 1)
    onNote?.(
      'Running on one thread: an object cannot travel to others. Give a name or a path to use every core.',
    );
  if (code === 'objects' || (threads === 1 && !isPrompt(signal))) return inPlaceRunner();
  const pool = (await import('@x/runner/threads')).threadRunner(tasks, { workers: threads });
  return threads === 1 ? standIn(pool) : pool;
}

export async function withRunner<Value>(
  options: RunOptions,
  jobs: Jobs,
  use: (runner: Runner, defer: Defer) => Promise<Value>,
): Promise<Value> {
  const { workers, callLimit } = readSettings('run', RUN_SETTINGS, {
    workers: options.workers,
    callLimit: options.callLimit,
  });
  const cleanUps: Parameters<Defer>[0][] = [];
  const defer: Defer = (cleanUp) => void cleanUps.unshift(cleanUp);
  async function work(onHang: (error: Error) => void): Promise<Value> {
    if (jobs.code !== 'none') defer(await watchForHangs(callLimit, onHang));
    const opened = await openRunner(workers, jobs, options);
    const runner = isPrompt(options.signal) ? stoppingPromptly(opened, options.signal) : opened;
    defer(() => runner.close());
    return use(runner, defer);
  }
  try {
    return await new Promise((resolve, reject) => work(reject).then(resolve, reject));
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}
