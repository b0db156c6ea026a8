import { getHeapStatistics } from 'node:v8';
import { getEnvironmentData, setEnvironmentData, threadId } from 'node:worker_threads';
import { askThread } from './ask-thread';
import type { Alarm, Vigil } from './find-hang';

const SHARED_NAME = 'evoplay-calls';
const THREADS = 1024;
const LABELS = 256;
/** V8 counts this towards its heap's limit, but nothing lasting can be kept there. */
const NURSERY_BYTES = 48 * 2 ** 20;

let marks: Int32Array | undefined;
let lastMark = 0;

const placeOf = (id: number): number => id && 1 + (id % (THREADS - 1));

/** Threads inherit the marks from the one that starts them. */
function sharedMarks(): Int32Array {
  marks ??=
    (getEnvironmentData(SHARED_NAME) as Int32Array) ?? new Int32Array(new SharedArrayBuffer(4 * THREADS));
  setEnvironmentData(SHARED_NAME, marks);
  return marks;
}

/** The same function, whose calls a watchdog can see. `label`, from 1 to 255, is what the watchdog reports. */
export function watched<A, B, Value>(
  label: number,
  call: (a: A, b: B, c?: unknown) => Value,
): (a: A, b: B) => Value {
  const shared = sharedMarks();
  const thread = placeOf(threadId);
  const marking = (a: A, b: B, c?: unknown): Value => {
    if (shared[thread] !== 0) return call(a, b, c);
    shared[thread] = (lastMark = (lastMark + LABELS) & 0x3fffffff) + label;
    try {
      return call(a, b, c);
    } finally {
      shared[thread] = 0;
    }
  };
  return Object.defineProperty(marking, 'length', { value: call.length });
}

/**
 * Calls `onHang` once, if a watched call lasts so many seconds, here or on a thread started later,
 * or is about to fill the main thread's heap.
 * A call on the main thread is broken off first, and whatever awaited it never goes on.
 * Any other thread first evaluates `question`, for the `answer`. Returns a way to stop watching.
 */
export async function startWatchdog(
  seconds: number,
  onHang: (label: number, isOutOfMemory: boolean, answer?: unknown) => void,
  question?: string,
): Promise<() => Promise<void>> {
  const heapBytes = getHeapStatistics().heap_size_limit - NURSERY_BYTES;
  const vigil = { marks: sharedMarks(), seconds, heapBytes };
  const { Piscina } = await import('piscina');
  const pool = new Piscina<Vigil, Alarm>({
    filename: new URL('../worker/start.cjs', import.meta.url).href,
    name: 'findHang',
    minThreads: 1,
    maxThreads: 1,
  });
  // A thread that was ended in mid-call has left its mark behind.
  vigil.marks.fill(0);
  // Stopping the watchdog rejects its task.
  pool.run(vigil).then(
    async ({ mark, thread, isOutOfMemory }) => {
      const answer =
        question && thread > 0 ? await askThread((id) => placeOf(id) === thread, question) : undefined;
      onHang(mark % LABELS, isOutOfMemory, answer);
    },
    () => undefined,
  );
  return () => pool.destroy();
}
