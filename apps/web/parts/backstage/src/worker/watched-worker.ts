import { RulesError } from '@x/core';
import { taskWorker, type TaskWorker } from '@x/runner/web-workers';

/** Users' rules that are silent for this long count as stuck in a loop. */
export const CALL_LIMIT_SECONDS = 10;

export class HangError extends RulesError {
  constructor(readonly lastBeat: unknown) {
    super(`your rules have not returned in ${CALL_LIMIT_SECONDS} seconds, so they seem to be in a loop`);
  }
}

/** A worker that is ended, and its calls failed, when its beats stop in the middle of a call. */
export function watchedWorker<Tasks>(start: () => Worker, seconds = CALL_LIMIT_SECONDS): TaskWorker<Tasks> {
  let last: { beat: unknown; silence: number } | undefined;
  let calls = 0;
  let timer: ReturnType<typeof setInterval> | undefined;
  let hang = new AbortController();
  const worker = taskWorker<Tasks>(() => {
    const started = start();
    started.addEventListener('message', ({ data }: MessageEvent<{ beat?: unknown }>) => {
      if ('beat' in data || last) last = { beat: data.beat, silence: 0 };
    });
    return started;
  });

  // It counts ticks and not the clock, so a device that slept raises no alarm.
  function tick(): void {
    if (!last || ++last.silence <= seconds) return;
    hang.abort(new HangError(last.beat));
    [hang, last] = [new AbortController(), undefined];
  }

  return {
    close: worker.close,
    async call(task, inputs, signal) {
      if (calls++ === 0) [timer, last] = [setInterval(tick, 1000), undefined];
      try {
        return await worker.call(task, inputs, AbortSignal.any([hang.signal, signal ?? []].flat()));
      } catch (error) {
        if (!/its script could not be loaded/.test(String(error))) throw error;
        throw new Error(
          'part of the playground could not be downloaded. Check the connection, and try again',
          { cause: error },
        );
      } finally {
        if (--calls === 0) clearInterval(timer);
      }
    },
  };
}
