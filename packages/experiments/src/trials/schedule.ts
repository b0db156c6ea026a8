import { deriveSeed, identity } from '@x/core';
import type { Runner, Task } from '@x/runner';
import type { GameReference } from '@x/workbench/internal';
import type { RunStore } from '@x/workbench/internal/node';
import fastq from 'fastq';
import type { Measurement } from '../definition/experiment';
import { duelJob, type Reading, type Trial, trialJob } from './jobs';
import { type ArmPlan, withinArm } from '../planning/plan';
import type { ExperimentReference } from '../definition/source';
import type { Entry } from './trainee';

export interface Schedule {
  plan: readonly ArmPlan[];
  seed: number;
  games: ReadonlyMap<string | undefined, GameReference>;
  code?: ExperimentReference;
}

interface Means {
  runner: Runner;
  store: RunStore;
  signal?: AbortSignal;
  onProgress?(done: number): void;
}

/** Every arm has the same seeds, and so the same test openings. */
export function entryOf({ plan, seed, games, code }: Schedule, index: number, trial: number): Entry {
  const arm = plan[index];
  return {
    arm,
    seed: deriveSeed(seed, trial),
    game: games.get(arm.game),
    code: arm.holdsCode ? code : undefined,
  };
}

const trialName = (arm: number, seed: number): string => `trial-${arm}-${seed}`;

export const loadTrial = async (store: RunStore, arm: number, seed: number): Promise<Trial | undefined> =>
  (await store.load(trialName(arm, seed))) as Trial | undefined;

const rowsOf = (
  { name }: ArmPlan,
  seed: number,
  { scores, ...reading }: Reading,
  opponents: string[],
): Measurement[] =>
  scores.map((score, at) => ({ arm: name, seed, ...reading, opponent: opponents[at] ?? '', score }));

/**
 * Runs every trial, as many at once as there are workers, and then the matches between arms. Each has
 * its own checkpoints, and only those under way are in memory.
 */
export async function runTrials(
  schedule: Schedule,
  { runner, store, signal, onProgress }: Means,
): Promise<Measurement[]> {
  const { plan } = schedule;
  const lanes = fastq.promise((work: () => Promise<unknown>) => work(), runner.workers);
  const total = plan.reduce((sum, { seeds, rivals }) => sum + seeds * (1 + rivals.length), 0);
  const failures: unknown[] = [];
  let done = 0;
  const advance = (share: number): void => onProgress?.(Math.min(1, (done += share) / total));

  /** After a failure no job starts, but those under way are saved. */
  function inLane<Value>({ name }: ArmPlan, work: () => Promise<Value>): Promise<Value> {
    return lanes.push(async () => {
      try {
        checkGoing();
        return await withinArm(name, work);
      } catch (error) {
        failures.push(error);
        throw error;
      }
    }) as Promise<Value>;
  }

  function checkGoing(): void {
    if (failures.length > 0) throw new Error('an earlier job failed');
    signal?.throwIfAborted();
  }

  async function send<Input, Output>(task: Task<Input, undefined, Output>, input: Input): Promise<Output> {
    checkGoing();
    lanes.concurrency = runner.workers;
    return (await runner.run(task, input, [undefined]))[0];
  }

  async function runTrial(index: number, seed: number): Promise<Reading[]> {
    const { from, fromSeed = seed, marks, unit } = plan[index];
    const shareOf = (trial?: Trial): number =>
      trial?.readings.length === marks.length
        ? 1
        : Math.min(0.99, (trial?.effort[unit] ?? 0) / (marks.at(-1) || 1));
    let trial = await loadTrial(store, index, seed);
    advance(shareOf(trial));
    if (trial && shareOf(trial) === 1) return trial.readings;
    const entry = {
      ...entryOf(schedule, index, seed),
      from: from === undefined ? undefined : (await loadTrial(store, from, fromSeed))?.file,
    };
    do {
      const before = shareOf(trial);
      trial = await send(trialJob, { entry, trial });
      await store.save(trialName(index, seed), trial);
      advance(shareOf(trial) - before);
    } while (shareOf(trial) < 1);
    return trial.readings;
  }

  async function runDuel(a: number, b: number, seed: number): Promise<number> {
    const name = `duel-${a}-${b}-${seed}`;
    const saved = (await store.load(name)) as number | undefined;
    if (saved !== undefined) return saved;
    const sides = [a, b].map(async (index) => {
      const own = seed % plan[index].seeds;
      return { entry: entryOf(schedule, index, own), trial: (await loadTrial(store, index, own)) as Trial };
    });
    const score = await send(duelJob, await Promise.all(sides));
    await store.save(name, score);
    return score;
  }

  const trials: Promise<Reading[]>[][] = [];
  for (const [index, arm] of plan.entries()) {
    const { seeds, from, fromSeed } = arm;
    trials.push(
      identity(seeds).map(async (seed) => {
        if (from !== undefined) await trials[from][fromSeed ?? seed];
        return inLane(arm, () => runTrial(index, seed));
      }),
    );
  }

  /** Two arms that name each other, with the same tests, play once. */
  const duels = new Map<string, Promise<number>>();
  async function duel(a: number, b: number, seed: number): Promise<number> {
    const isMirror =
      b < a &&
      plan[b].rivals.includes(a) &&
      (['seeds', 'testGames', 'noise'] as const).every((key) => plan[a][key] === plan[b][key]);
    if (isMirror) return Number((1 - (await duel(b, a, seed))).toFixed(12));
    const key = `${a} ${b} ${seed}`;
    const ready = (): Promise<unknown> => Promise.all([trials[a][seed], trials[b][seed % plan[b].seeds]]);
    if (!duels.has(key))
      duels.set(
        key,
        ready().then(() => inLane(plan[a], () => runDuel(a, b, seed))),
      );
    return duels.get(key) as Promise<number>;
  }

  const outcomes = await Promise.allSettled(
    plan.flatMap((arm, index) =>
      trials[index].map(async (trial, seed) => {
        const [readings, ...scores] = await Promise.all([
          trial,
          ...arm.rivals.map((rival) => duel(index, rival, seed).finally(() => advance(1))),
        ]);
        return [
          ...readings.flatMap((reading) =>
            rowsOf(
              arm,
              seed,
              reading,
              arm.opponents.map(({ name }) => name),
            ),
          ),
          ...rowsOf(
            arm,
            seed,
            { ...readings[readings.length - 1], scores },
            arm.rivals.map((rival) => `arm:${plan[rival].name}`),
          ),
        ];
      }),
    ),
  );
  await lanes.drained();
  if (failures.length > 0) throw failures[0];
  return outcomes.flatMap((outcome) => (outcome as PromiseFulfilledResult<Measurement[]>).value);
}
