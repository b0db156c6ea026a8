import { setImmediate as nextTurn } from 'node:timers/promises';
import { InputError } from '@x/core';
import { type Batch, type BatchShare, doShare } from '../threads/batch';

export { scoreCandidate } from '../threads/score-candidate';
export { findHang } from '../watchdog/find-hang';

export async function workOn(batch: Batch): Promise<BatchShare> {
  const share = await doShare(batch, async () => {
    const task = (await import(batch.module))[batch.task];
    if (typeof task !== 'function')
      throw new InputError(`${batch.module} exports no task named ${batch.task}`);
    return task;
  });
  // The pool sleeps between batches without turning the event loop, where a stray rejection comes to light.
  return nextTurn(share);
}
