import { resolve } from 'node:path';
import { readSettings } from '@x/core';
import { splitExportName } from '@x/games/internal';
import type { Runner, Task } from '@x/runner';
import {
  importModule,
  RUN_SETTINGS,
  type RunOptions,
  VERSION,
  watchForHangs,
} from '@x/workbench/internal/node';
import * as tasks from './worker/tasks';

export interface WorkerOptions extends RunOptions {
  queue: string;
  /** The modules, games or experiments, that jobs may use. No other users' code is run. */
  load?: readonly string[];
}

/** Threads that are replaced when a user's function hangs, which fails the jobs in hand and no more. */
async function renewingThreads(url: URL, workers: number, callLimit: number): Promise<Runner> {
  const { threadRunner } = await import('@x/runner/threads');
  async function hire(): Promise<Runner> {
    let hang: Error | undefined;
    const stopWatching = await watchForHangs(callLimit, (error) => {
      hang = error;
      crew = close().then(hire);
    });
    const threads = threadRunner(url, { workers });
    const close = (): Promise<void> => threads.close().then(stopWatching);
    return {
      workers,
      close,
      run: (...job) => threads.run(...job).catch((error) => Promise.reject(hang ?? error)),
    };
  }
  let crew = hire();
  return {
    workers,
    run: async (...job) => (await crew).run(...job),
    close: async () => (await crew).close(),
  };
}

/** Takes jobs from a Redis queue until the signal says to stop, and then finishes those in hand. */
export async function work({ queue, load = [], signal, onNote, ...rest }: WorkerOptions): Promise<void> {
  const { workers, callLimit } = readSettings('worker', RUN_SETTINGS, rest);
  const modules = [];
  for (const path of load.map((file) => resolve(splitExportName(file).path)))
    modules.push({ path, fingerprint: (await importModule(path)).fingerprint });
  const url = new URL('./worker/index.js', import.meta.url);
  url.searchParams.set('only', JSON.stringify(modules));
  const { serveQueue } = await import('@x/runner/queue');
  const runner = await renewingThreads(url, workers, callLimit);
  try {
    const { address, close } = await serveQueue(queue, {
      version: VERSION,
      tasks: tasks as Record<string, Task<never, never, unknown>>,
      runner,
      onNote,
    });
    onNote?.(`Taking jobs from Redis at ${address}, on ${workers} thread${workers > 1 ? 's' : ''}.`);
    if (!signal?.aborted) await new Promise((stop) => signal?.addEventListener('abort', stop));
    await close();
  } finally {
    await runner.close();
  }
}
