import { readSettings, setting } from '@x/core';
import { watchForHangs } from './calls';

export const CALL_LIMIT = setting.real(
  15,
  0.5,
  1e6,
  "Seconds after which a call of a user's function counts as hung",
);

export const readCallLimit = (callLimit: number | undefined): number =>
  readSettings('run', { callLimit: CALL_LIMIT }, { callLimit }).callLimit;

/** Does some work on this thread, and rejects if a call of a user's function in it outstays the limit. */
export async function withCallLimit<Value>(seconds: number, work: () => Promise<Value>): Promise<Value> {
  let stop: (() => Promise<void>) | undefined;
  try {
    return await new Promise((resolve, reject) =>
      watchForHangs(seconds, reject)
        .then((found) => ((stop = found), work()))
        .then(resolve, reject),
    );
  } finally {
    await stop?.();
  }
}
