import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { identity } from '@x/core';
import { train, type TrainOptions, type TrainProgress } from '@x/lab';
import { hasRedis, startRedis, type TestRedis } from '../tests/redis';
import { PROGRAM } from './program';
import { ratioRow, type Row, rounded } from './row';

/** These fill the workers' caches and warm their compilers, and are not timed. */
const FIRST_STEPS = 4;
const GIGABIT_BYTES = 125e6;

const RUNS: (TrainOptions & { steps: number; floor?: number })[] = [
  {
    game: 'dice-overflow',
    method: 'mlp-de',
    settings: { backpropSteps: 0, evolves: 'weights', population: 16 },
    steps: 14,
    floor: 1.6,
  },
  { game: 'othello', method: 'neat', settings: { form: 'paper' }, steps: 14, floor: 1.6 },
  { game: 'othello', method: 'feature-td', steps: 100 },
];

interface Counters {
  seconds: number;
  games: number;
  jobs: number;
  bytes: number;
  redisSeconds: number;
  ownSeconds: number;
}

function readCounters(redis: TestRedis, games: number): Counters {
  const info = redis.ask('info', 'everything');
  const field = (name: string): number => Number(new RegExp(`${name}([\\d.]+)`).exec(info)?.[1]);
  const { user, system } = process.cpuUsage();
  return {
    seconds: performance.now() / 1000,
    games,
    jobs: field('cmdstat_blpop:calls='),
    bytes: field('total_net_input_bytes:') + field('total_net_output_bytes:'),
    redisSeconds: field('used_cpu_sys:') + field('used_cpu_user:'),
    ownSeconds: (user + system) / 1e6,
  };
}

async function measure(
  redis: TestRedis,
  run: TrainOptions & { steps: number },
  count: number,
): Promise<Counters> {
  const workers = identity(count).map(() =>
    spawn(process.execPath, [PROGRAM, 'worker', '--queue', redis.url, '--workers', '1']),
  );
  try {
    await Promise.all(workers.map(({ stderr }) => once(stderr, 'data')));
    const marks: Counters[] = [];
    function onProgress({ done, games }: TrainProgress): void {
      if ([FIRST_STEPS, run.steps][marks.length] === Math.round(done * run.steps))
        marks.push(readCounters(redis, games));
    }
    await train({ ...run, queue: redis.url, tests: false, onProgress });
    const names = Object.keys(marks[0]) as (keyof Counters)[];
    return Object.fromEntries(
      names.map((name) => [name, marks[1][name] - marks[0][name]]),
    ) as unknown as Counters;
  } finally {
    await Promise.all(workers.map((worker) => worker.kill('SIGKILL') && once(worker, 'exit')));
  }
}

/** A worker's second of work costs each shared part some time; that part is full when the costs add up to one. */
function capacityRow({ seconds, jobs, bytes, redisSeconds, ownSeconds }: Counters): Row {
  const perJob = (total: number): string => rounded(total / jobs);
  const feeds = (busy: number): string => rounded(Math.floor(seconds / busy));
  return {
    what: '  A job, with one worker',
    measured: `${perJob(1000 * seconds)} ms, ${perJob(bytes / 1000)} kB, ${perJob(1000 * redisSeconds)} ms of Redis and ${perJob(1000 * ownSeconds)} ms of the coordinator. Workers fed by Redis's core: ${feeds(redisSeconds)}; by 1 Gbit/s: ${feeds(bytes / GIGABIT_BYTES)}; by the coordinator: ${feeds(ownSeconds)}`,
  };
}

export async function* queue(): AsyncGenerator<Row> {
  if (!hasRedis) return yield { what: 'Skipped', measured: "install Debian's redis-server" };
  const redis = await startRedis();
  try {
    for (const { floor, ...run } of RUNS) {
      const rounds: Counters[] = [];
      for (const count of [1, 2, 2, 1]) rounds.push(await measure(redis, run, count));
      const [one, two, twoAgain, oneAgain] = rounds.map(({ games, seconds }) => games / seconds / 2);
      yield ratioRow(
        `${run.method} on ${run.game}, two workers against one`,
        two + twoAgain,
        one + oneAgain,
        'games/s',
        floor,
      );
      yield capacityRow(rounds[3]);
    }
  } finally {
    await redis.kill();
  }
}
