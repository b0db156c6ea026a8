import { compareSamples, type Comparison, holm, meanInterval } from '@x/arena';
import { InputError, quote, unknownName } from '@x/core';
import type { Estimate } from '@x/reports/internal';
import type { RunStore } from '@x/workbench/internal/node';
import type { Measurement, Results } from '../definition/experiment';
import type { ArmPlan } from '../planning/plan';
import { loadTrial } from '../trials/schedule';

/** In a larger group, each arm is compared with the first alone. */
const MOST_FOR_ALL_PAIRS = 8;

export interface FinalScore extends Estimate {
  arm: string;
  game: string;
  opponent: string;
  seeds: number;
}

/** Of `a` minus `b`, over their seeds. `holm` has both p values, corrected for all the run's comparisons. */
export interface ArmComparison extends Comparison, Pick<FinalScore, 'game' | 'opponent'> {
  a: string;
  b: string;
  holm: { welch: number; mannWhitney: number };
}

export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** The mean of independent runs' scores, with an interval kept to the range that a score can have. */
export function meanScore(scores: readonly number[]): Estimate {
  const { score, interval } = meanInterval(scores);
  return { score, interval: [Math.max(0, interval[0]), Math.min(1, interval[1])] };
}

export function resultsOf(plan: readonly ArmPlan[], rows: readonly Measurement[], store: RunStore): Results {
  const byArm = groupBy(rows, ({ arm }) => arm);
  function indexOf(name: string): number {
    if (!byArm.has(name)) throw unknownName('arm', name, [...byArm.keys()]);
    return plan.findIndex((arm) => arm.name === name);
  }
  function byCheckpoint(arm: string, opponent?: string): [number, number[]][] {
    indexOf(arm);
    const byOpponent = groupBy(byArm.get(arm) ?? [], (row) => row.opponent);
    const own = opponent === undefined ? [...byOpponent.values()][0] : byOpponent.get(opponent);
    if (!own) throw unknownName('opponent', String(opponent), [...byOpponent.keys()]);
    return [...groupBy(own, ({ checkpoint }) => checkpoint)].map(([x, group]) => [
      x,
      group.map(({ score }) => score),
    ]);
  }
  return {
    rows,
    finals: (arm, opponent) => byCheckpoint(arm, opponent).at(-1)?.[1] ?? [],
    curve(arm, opponent) {
      const mean = plan[indexOf(arm)].kind === 'optimizer' ? meanInterval : meanScore;
      return byCheckpoint(arm, opponent).map(([x, scores]) => ({ x, ...mean(scores) }));
    },
    async outcome(arm, seed) {
      const trial = await loadTrial(store, indexOf(arm), seed);
      if (!trial) throw new InputError(`the arm ${quote(arm)} has no seed ${seed}`);
      return { ...trial.effort, stopped: trial.stopped ?? 'budget', agent: trial.file };
    },
  };
}

export function finalScores(plan: readonly ArmPlan[], results: Results): FinalScore[] {
  return plan.flatMap(({ name, labels, seeds, opponents, rivals }) => {
    const names = [
      ...opponents.map((opponent) => opponent.name),
      ...rivals.map((rival) => `arm:${plan[rival].name}`),
    ];
    return (names.length > 0 ? names : ['']).map((opponent) => {
      const { score, interval } = results.curve(name, opponent).at(-1) as Estimate;
      return { arm: name, game: labels.game, opponent, seeds, score, interval };
    });
  });
}

export const isBetweenArms = ({ opponent }: FinalScore): boolean => opponent.startsWith('arm:');

/** Scores compare only within one game and opponent. */
export const comparableGroups = (finals: readonly FinalScore[]): FinalScore[][] => [
  ...groupBy(
    finals.filter((final) => !isBetweenArms(final)),
    ({ game, opponent }) => JSON.stringify([game, opponent]),
  ).values(),
];

export function compareArms(finals: readonly FinalScore[], results: Results): ArmComparison[] {
  const pairs = comparableGroups(finals.filter(({ seeds }) => seeds > 1)).flatMap((group) =>
    group
      .slice(0, group.length > MOST_FOR_ALL_PAIRS ? 1 : undefined)
      .flatMap(({ arm: b, game, opponent }, index) =>
        group.slice(index + 1).map(({ arm: a }) => ({
          a,
          b,
          game,
          opponent,
          ...compareSamples(results.finals(a, opponent), results.finals(b, opponent)),
        })),
      ),
  );
  const [welch, mannWhitney] = (['welch', 'mannWhitney'] as const).map((test) =>
    holm(pairs.map((pair) => pair[test].p)),
  );
  return pairs.map((pair, index) => ({
    ...pair,
    holm: { welch: welch[index], mannWhitney: mannWhitney[index] },
  }));
}
