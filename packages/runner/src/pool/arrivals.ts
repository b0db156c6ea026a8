import { setTimeout as sleep } from 'node:timers/promises';
import { workerData } from 'node:worker_threads';

/** A thread that has not started by then never will. */
const PATIENCE_MS = 5000;

/** Counts a pool's threads as they finish loading. Node 20 aborts the whole process if one is ended before that. */
export class Arrivals {
  readonly workerData = { arrivals: new Int32Array(new SharedArrayBuffer(4)) };

  async of(threads: number): Promise<void> {
    const deadline = performance.now() + PATIENCE_MS;
    while (Atomics.load(this.workerData.arrivals, 0) < threads && performance.now() < deadline)
      await sleep(5);
  }
}

/** Called on a pool's thread, once its script has been linked. */
export function arrive(): void {
  if (workerData?.arrivals) Atomics.add(workerData.arrivals, 0, 1);
}
