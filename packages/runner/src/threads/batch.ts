import { StaleError } from '@x/core/internal';
import type { Task } from '../runner';

export type AnyTask = Task<unknown, unknown, unknown>;

/** Every thread gets the whole batch, so the shared input is copied once a thread, not once a job. */
export interface Batch {
  module: string;
  task: string;
  shared: unknown;
  items: readonly unknown[];
  /** The next item that nobody has claimed. */
  next: Int32Array;
}

export interface BatchShare {
  outputs: [index: number, output: unknown][];
  /** An error's class does not survive the trip, so its name travels beside it. */
  failure?: { name: string; error: unknown };
}

/** Claims and does items until none is left, or one fails on any thread. It claims none before its caller yields. */
export async function doShare(
  { shared, items, next }: Batch,
  findTask: () => Promise<AnyTask>,
): Promise<BatchShare> {
  const outputs: BatchShare['outputs'] = [];
  try {
    const task = await findTask();
    for (let index = Atomics.add(next, 0, 1); index < items.length; index = Atomics.add(next, 0, 1)) {
      outputs.push([index, await task(shared, items[index])]);
    }
    return { outputs };
  } catch (error) {
    Atomics.store(next, 0, items.length);
    const name = error instanceof StaleError ? 'StaleError' : (error as Error | undefined)?.name;
    return { outputs, failure: { name: name ?? '', error } };
  }
}
