import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { type Row, rounded } from '../row';

const TRYING_MS = 400;
const TIMING_MS = 700;
const ROUNDS = 5;

/** The usual set-up leaves them out. */
export function installPeers(): void {
  const script = fileURLToPath(new URL('../../scripts/install-peers.js', import.meta.url));
  execFileSync(process.execPath, [script], { stdio: 'inherit' });
}

/** Most peers have no types, or types for CommonJS alone. */
export const load = createRequire(import.meta.url);

/** Does a little work, and says how much. */
export type Job = () => number | Promise<number>;

async function workPerCpuSecond(job: Job, ms: number): Promise<number> {
  const before = process.cpuUsage();
  let units = 0;
  for (const end = performance.now() + ms; performance.now() < end;) units += await job();
  const { user, system } = process.cpuUsage(before);
  return (1e6 * units) / (user + system);
}

async function bestOf(settings: readonly Job[]): Promise<Job> {
  const rates: number[] = [];
  for (const job of settings) {
    await workPerCpuSecond(job, TRYING_MS / 2);
    rates.push(await workPerCpuSecond(job, TRYING_MS));
  }
  return settings[rates.indexOf(Math.max(...rates))];
}

export const peerRow = (job: string, peer: string, ours: number, theirs: number, unit: string): Row => ({
  what: `${job.padEnd(36)} ${peer.padEnd(30)}`,
  measured: `${(ours / theirs).toFixed(1).padStart(6)} times (${rounded(ours)} against ${rounded(theirs)} ${unit})`,
  target: 'ahead',
  met: ours > theirs,
});

/** A short trial picks everyone's best settings. Then all take turns, and each has its median rate. */
export async function* race(
  job: string,
  unit: string,
  ours: readonly Job[],
  peers: Record<string, readonly Job[]>,
): AsyncGenerator<Row> {
  const runners: Job[] = [];
  for (const settings of [ours, ...Object.values(peers)]) runners.push(await bestOf(settings));
  const rates = runners.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++)
    for (const [index, runner] of runners.entries())
      rates[index].push(await workPerCpuSecond(runner, TIMING_MS));
  const [ourRate, ...theirRates] = rates.map((list) => list.sort((a, b) => a - b)[ROUNDS >> 1]);
  for (const [index, peer] of Object.keys(peers).entries())
    yield peerRow(job, peer, ourRate, theirRates[index], `${unit} a CPU-second`);
}
