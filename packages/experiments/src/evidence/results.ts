import { meanOfRuns, type TestedRun } from '@x/arena';
import { InputError, quote, unknownName } from '@x/core';
import type { Estimate } from '@x/reports/internal';
import type { RunStore } from '@x/workbench/internal/node';
import type { Measurement, Results } from '../definition/experiment';
import type { ArmPlan, PlannedExperiment } from '../planning/arm-plan';
import { trialSeedOf } from '../trials/entry';
import type { Findings } from '../trials/schedule';
import { loadTrial, type Reading, type TestResult } from '../trials/trial';

/** A row of the results, with the test that gave its score. */
export interface TestedRow {
  row: Measurement;
  test: TestResult;
}

export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** One seed that found nothing allowed makes the mean the worst there is. */
export const estimateOf = (tests: readonly TestedRun[], shares: boolean): Estimate =>
  tests.every(({ score }) => Number.isFinite(score))
    ? meanOfRuns(tests, { shares })
    : { score: -Infinity, interval: [-Infinity, -Infinity] };

export const rivalNames = (plan: readonly ArmPlan[], { rivals }: ArmPlan): string[] =>
  rivals.map((rival) => `arm:${plan[rival].name}`);

export function testedRows(plan: readonly ArmPlan[], { trials }: Findings): TestedRow[] {
  return plan.flatMap((arm, index) => {
    const opponents = arm.opponents.map(({ name }) => name);
    return trials[index].flatMap(({ readings, duels }, seed) => {
      const rowsOf = ({ tests, ...reading }: Reading, names: string[]): TestedRow[] =>
        (tests as TestResult[]).map((test, at) => ({
          row: { arm: arm.name, seed, ...reading, opponent: names[at] ?? '', score: test.score },
          test,
        }));
      return [
        ...readings.flatMap((reading) => rowsOf(reading, opponents)),
        ...rowsOf({ ...readings[readings.length - 1], tests: duels }, rivalNames(plan, arm)),
      ];
    });
  });
}

export function resultsOf(
  { plan, seed: runSeed }: PlannedExperiment,
  tested: readonly TestedRow[],
  store: RunStore,
): Results {
  const byName = new Map(plan.map((arm) => [arm.name, arm]));
  const byArm = groupBy(tested, ({ row }) => row.arm);
  function planOf(name: string): ArmPlan {
    const arm = byName.get(name);
    if (!arm) throw unknownName('arm', name, [...byName.keys()]);
    return arm;
  }
  function byCheckpoint(arm: string, opponent?: string): [number, TestResult[]][] {
    const byOpponent = groupBy(byArm.get(planOf(arm).name) ?? [], ({ row }) => row.opponent);
    const own = opponent === undefined ? ([...byOpponent.values()][0] ?? []) : byOpponent.get(opponent);
    if (!own) throw unknownName('opponent', String(opponent), [...byOpponent.keys()]);
    return [...groupBy(own, ({ row }) => row.checkpoint)].map(([x, group]) => [
      x,
      group.map(({ test }) => test),
    ]);
  }
  const tests = (arm: string, opponent?: string): TestResult[] =>
    byCheckpoint(arm, opponent).at(-1)?.[1] ?? [];
  return {
    rows: tested.map(({ row }) => row),
    tests,
    finals: (arm, opponent) => tests(arm, opponent).map(({ score }) => score),
    curve: (arm, opponent) =>
      byCheckpoint(arm, opponent).map(([x, group]) => ({ x, ...estimateOf(group, planOf(arm).shares) })),
    async outcome(arm, seed) {
      const trial = await loadTrial(store, planOf(arm), seed);
      if (!trial) throw new InputError(`the arm ${quote(arm)} has no seed ${seed}`);
      const { effort, stopped = 'budget', file: agent, best, settings = planOf(arm).settings } = trial;
      return {
        ...effort,
        stopped,
        agent,
        candidate: best?.candidate,
        trialSeed: trialSeedOf(runSeed, seed),
        settings,
      };
    },
  };
}
