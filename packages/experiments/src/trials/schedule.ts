import { identity } from '@x/core';
import { newCacheKey } from '@x/core/internal';
import type { Runner } from '@x/runner';
import type { RunStore } from '@x/workbench/internal/node';
import { playEngines } from './engine-tests';
import { entryWithStart, type Schedule } from './entry';
import { awaitsEngine, trialJob } from './jobs';
import { Lanes } from './lanes';
import { Meetings } from './meetings';
import type { SequentialResult } from './sequential-test';
import { hasEnded, loadTrial, saveTrial, type TestResult, type Trial } from './trial';

interface Means {
  runner: Runner;
  store: RunStore;
  signal?: AbortSignal;
  onProgress?(done: number): void;
}

/** A finished trial without its bulk, with its last match against each rival. */
export interface TrialSummary extends Omit<Trial, 'state' | 'file' | 'best'> {
  duels: TestResult[];
}

export interface Findings {
  /** By arm and seed. */
  trials: TrialSummary[][];
  sprt: SequentialResult[];
}

/**
 * Runs every trial, as many at once as there are workers, and then the matches between arms. Each has
 * its own checkpoints, and only those under way are in memory.
 */
export async function runTrials(
  schedule: Schedule,
  { runner, store, signal, onProgress }: Means,
): Promise<Findings> {
  const { plan } = schedule;
  const lanes = new Lanes(runner, signal);
  const session = newCacheKey();
  const total = plan.reduce(
    (sum, { seeds, rivals, sprt }) => sum + seeds * (1 + rivals.length) + (sprt ? 1 : 0),
    0,
  );
  let done = 0;
  const advance = (share: number): void => onProgress?.(Math.min(1, (done += share) / total));

  async function runTrial(index: number, seed: number): Promise<Omit<TrialSummary, 'duels'>> {
    const arm = plan[index];
    const shareOf = (trial?: Trial): number =>
      hasEnded(arm, trial) && !awaitsEngine(trial)
        ? 1
        : Math.min(0.99, (trial?.effort[arm.unit] ?? 0) / (arm.marks.at(-1) || 1));
    let trial = await loadTrial(store, arm, seed);
    advance(shareOf(trial));
    let entry;
    while (!trial || shareOf(trial) < 1) {
      const before = shareOf(trial);
      entry ??= await entryWithStart(schedule, store, index, seed);
      trial =
        trial && awaitsEngine(trial)
          ? await playEngines({ entry, trial }, lanes)
          : await lanes.send(trialJob, { entry, trial, session });
      await saveTrial(store, arm, seed, trial);
      advance(shareOf(trial) - before);
    }
    const { effort, setUpSeconds, readings, usage, settings, stopped, forgetsState } = trial;
    return { effort, setUpSeconds, readings, usage, settings, stopped, forgetsState };
  }

  const trials: ReturnType<typeof runTrial>[][] = [];
  for (const [index, arm] of plan.entries()) {
    const { seeds, from, fromSeed } = arm;
    trials.push(
      identity(seeds).map(async (seed) => {
        if (from !== undefined) await trials[from][fromSeed ?? seed];
        return lanes.take(arm, () => runTrial(index, seed));
      }),
    );
  }

  const meetings = new Meetings(schedule, store, lanes, trials);
  const summaries = plan.map(({ rivals }, index) =>
    trials[index].map(async (running, seed) => {
      const playing = rivals.map((rival) => meetings.duel(index, rival, seed).finally(() => advance(1)));
      const [trial, ...duels] = await Promise.all([running, ...playing]);
      return { ...trial, duels };
    }),
  );
  const verdicts = plan.flatMap(({ sprt }, index) =>
    sprt ? meetings.sequentialTest(index, sprt.baseline).finally(() => advance(1)) : [],
  );
  await lanes.finish<unknown>([...summaries.flat(), ...verdicts]);
  return {
    trials: await Promise.all(summaries.map((own) => Promise.all(own))),
    sprt: await Promise.all(verdicts),
  };
}
