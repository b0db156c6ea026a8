import { once } from 'node:events';
import { existsSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { startEvoplay } from './program';

export const until = (condition) => vi.waitUntil(condition, { timeout: 90_000, interval: 20 });

/** A running command, which is killed when the test ends. */
export function launch(args, options) {
  const child = startEvoplay(args, options);
  const run = {
    stdout: '',
    stderr: '',
    ended: once(child, 'close').then(([status]) => status),
    says: (pattern) => until(() => pattern.test(run.stderr)),
    kill: (signal = 'SIGKILL') => (child.kill(signal), run.ended),
  };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (text) => (run[name] += text));
  onTestFinished(() => run.kill());
  return run;
}

/** Spares a test the seconds in which a killed run's lock lapses. */
export function ageLock(folder) {
  const lock = join(folder, 'checkpoints', 'lock');
  if (existsSync(lock)) utimesSync(lock, 0, 0);
}

export const agentIn = (folder) => readFileSync(join(folder, 'agent.json'), 'utf8');

/**
 * Writes a small game that a test can trip up at a chosen point. After `TRIP_AT` plays in a process it writes
 * the file `TRIP_FLAG`, and then does as `TRIP` says: throws, hangs, stalls for 4.5 seconds, exits, rejects a
 * promise or hoards memory.
 */
export function writeTrippingGame(folder) {
  const path = join(folder, 'nim.js');
  writeFileSync(
    path,
    `import { writeFileSync } from 'node:fs';
const { TRIP, TRIP_AT, TRIP_FLAG } = process.env;
const at = Number(TRIP_AT);
let plays = 0;
function trip() {
  if (TRIP === 'stall') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 4500);
  if (TRIP_FLAG) writeFileSync(TRIP_FLAG, '');
  if (TRIP === 'throw') throw new Error('tripped');
  if (TRIP === 'exit') process.exit(0);
  if (TRIP === 'reject') Promise.reject(new Error('tripped'));
  for (const hoard = []; TRIP === 'hoard'; ) hoard.push(new Array(100).fill(plays));
  while (TRIP === 'hang');
}
export default {
  name: 'nim',
  start: () => ({ heaps: [3, 4, 5, 6], player: 0 }),
  turn: (state) => state.player,
  moves: ({ heaps }) => heaps.flatMap((size, heap) => [1, 2, 3].filter((take) => take <= size).map((take) => [heap, take])),
  play({ heaps, player }, [heap, take]) {
    if (++plays === at) trip();
    return { heaps: heaps.with(heap, heaps[heap] - take), player: 1 - player };
  },
  result: ({ heaps, player }) => (heaps.some(Boolean) ? undefined : player === 0 ? -1 : 1),
};
`,
  );
  return path;
}

export const tripping = (how, at, flag) => ({
  env: { ...process.env, TRIP: how, TRIP_AT: String(at), ...(flag && { TRIP_FLAG: flag }) },
});
