import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { refuse } from './refuse';

const MEGABYTE = 2 ** 20;
/** With this much to spare, no table of the usual size comes near the limit. */
const AMPLE_MEGABYTES = 64;
/** Kept for what a search compiles and throws away as it runs. */
const WORKING_MEGABYTES = 8;
export const LEAST_TABLE_MEGABYTES = 0.25;

let collect: (() => void) | undefined;

/** The tables of agents that have been dropped count against the limit until they are collected. */
function collectGarbage(): void {
  if (!collect) setFlagsFromString('--expose-gc');
  collect ??= runInNewContext('gc') as () => void;
  // The second waits for the first to hand its memory back.
  collect();
  collect();
}

/** The megabytes that a new agent's table may take, in a process that must stay within `maxBytes`. */
export function roomForTable(maxBytes: number): number {
  const spare = (): number => (maxBytes - process.memoryUsage.rss()) / MEGABYTE;
  if (spare() < AMPLE_MEGABYTES) collectGarbage();
  const megabytes = spare();
  if (megabytes < 0) {
    const needed = Math.ceil(maxBytes / MEGABYTE - megabytes + WORKING_MEGABYTES);
    refuse(`max_memory ${maxBytes} is too little: this brain needs about ${needed} MB`);
  }
  return Math.max(LEAST_TABLE_MEGABYTES, megabytes - WORKING_MEGABYTES);
}
