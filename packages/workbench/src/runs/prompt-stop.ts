import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Runner } from '@x/runner';

/** The command line's signal. Jobs that have not ended this long after it are dropped, not waited for. */
export type PromptSignal = AbortSignal & { graceMs: number };

export const isPrompt = (signal?: AbortSignal): signal is PromptSignal =>
  signal !== undefined && 'graceMs' in signal;

/** The same runner, whose batches fail with the signal's reason once its grace is over. */
export function stoppingPromptly(runner: Runner, signal: PromptSignal): Runner {
  const waiting = new Set<(reason: unknown) => void>();
  let timer: NodeJS.Timeout | undefined;
  let isOver = false;
  function startGrace(): void {
    timer = setTimeout(() => {
      isOver = true;
      for (const drop of waiting) drop(signal.reason);
    }, signal.graceMs);
  }
  if (signal.aborted) startGrace();
  signal.addEventListener('abort', startGrace);
  return {
    get workers() {
      return runner.workers;
    },
    run: (...batch) =>
      new Promise((resolve, reject) => {
        if (isOver) return reject(signal.reason);
        waiting.add(reject);
        void runner
          .run(...batch)
          .then(resolve, reject)
          .finally(() => waiting.delete(reject));
      }),
    close() {
      signal.removeEventListener('abort', startGrace);
      clearTimeout(timer);
      return runner.close();
    },
  };
}

/** One thread that stands in for this one, which stays free to hear a signal. They take turns, and so use one core. */
export const standIn = (thread: Runner): Runner => ({
  ...thread,
  run: (task, shared, items) => nextTurn().then(() => thread.run(task, shared, items)),
});
