import { setTimeout as sleep } from 'node:timers/promises';
import { interruptMainThread, isMainHeapFull } from './main-thread';

const LOOKS_PER_SECOND = 4;
/** Memory can run out far sooner than patience. */
const GLANCES_PER_LOOK = 10;

export interface Vigil {
  /** For each thread, a mark of the watched call that it is in, or 0. */
  marks: Int32Array;
  seconds: number;
  /** The most that the main thread's heap may hold. */
  heapBytes: number;
}

export interface Alarm {
  mark: number;
  /** The place of the mark. */
  thread: number;
  isOutOfMemory: boolean;
}

/** Runs on a thread of its own, until a call outstays the limit or is about to fill the main thread's heap. */
export async function findHang({ marks, seconds, heapBytes }: Vigil): Promise<Alarm> {
  const seen = new Int32Array(marks.length);
  // Counting looks, not time, forgives a machine that slept.
  const looks = new Int32Array(marks.length);

  async function raise(thread: number, mark: number, isOutOfMemory: boolean): Promise<Alarm> {
    marks[thread] = 0;
    if (thread === 0) await interruptMainThread();
    return { mark, thread, isOutOfMemory };
  }

  for (;;) {
    for (let glance = 0; glance < GLANCES_PER_LOOK; glance++) {
      await sleep(1000 / LOOKS_PER_SECOND / GLANCES_PER_LOOK);
      const mark = marks[0];
      if (mark !== 0 && (await isMainHeapFull(heapBytes))) return raise(0, mark, true);
    }
    for (const [thread, mark] of marks.entries()) {
      looks[thread] = mark !== 0 && mark === seen[thread] ? looks[thread] + 1 : 0;
      seen[thread] = mark;
      if (looks[thread] >= seconds * LOOKS_PER_SECOND) return raise(thread, mark, false);
    }
  }
}
