import { InputError } from '@x/core';
import { type Batch, type BatchShare, doShare } from '../threads/batch';

export { scoreCandidate } from '../threads/score-candidate';
export { findHang } from '../watchdog/find-hang';

export default function workOn(batch: Batch): Promise<BatchShare> {
  return doShare(batch, async () => {
    const task = (await import(batch.module))[batch.task];
    if (typeof task !== 'function')
      throw new InputError(`${batch.module} exports no task named ${batch.task}`);
    return task;
  });
}
