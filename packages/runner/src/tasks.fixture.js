import { threadId } from 'node:worker_threads';
import { InputError } from '@x/core';

export async function scale(factor, item) {
  // Early items finish last.
  await new Promise((resume) => setTimeout(resume, Math.max(0, 20 - item)));
  return factor * item;
}

/** Returns only once two jobs are running at the same time. */
export function meet(arrivals) {
  Atomics.add(arrivals, 0, 1);
  while (Atomics.load(arrivals, 0) < 2) Atomics.wait(arrivals, 1, 0, 5);
  return threadId;
}

export function refuse(kind, item) {
  if (item === 3) throw kind === 'input' ? new InputError('bad item') : new TypeError('a bug');
  return item;
}
