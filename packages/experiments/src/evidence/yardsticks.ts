import { builtInGame } from '@x/workbench/internal';
import { digest } from '@x/workbench/internal/node';
import type { FullArm } from '../definition/arms';
import type { Results } from '../definition/experiment';
import type { ArmPlan } from '../planning/arm-plan';
import type { TestResult } from '../trials/trial';
import { groupBy } from './results';

/** What an arm's scores measure, its opponents aside. Scores compare only where the keys are equal. */
export interface Yardstick {
  key: string;
  /** Says how it differs from the plain test of its game, or from the other fitness functions. */
  details: string[];
}

/** Numbers things from 1 in the order in which they are first seen. */
function numbering(): (thing: unknown) => number {
  const numbers = new Map<unknown, number>();
  return (thing) => numbers.set(thing, numbers.get(thing) ?? numbers.size + 1).get(thing) as number;
}

function ofGame(
  { game, labels, noise, openings, openingPlies }: ArmPlan,
  code: FullArm | undefined,
  numberOf: (thing: unknown) => number,
): Yardstick {
  // Two modules may give their games one name.
  const rules = game === undefined ? numberOf(code?.game) : builtInGame(game) ? labels.game : game;
  return {
    key: JSON.stringify([rules, noise || 0, openingPlies, openings && digest(JSON.stringify(openings))]),
    details: [
      ...(noise ? [`noise ${noise}`] : []),
      ...(openingPlies === undefined
        ? []
        : [openingPlies ? `${openingPlies} opening plies` : 'from the start']),
      ...(openings ? [`${openings.length} opening${openings.length > 1 ? 's' : ''}`] : []),
    ],
  };
}

/** One function is several, if it reads a setting in which its arms differ. */
function ofFunction(
  arms: readonly ArmPlan[],
  number: number,
  name: string,
  results: Results,
): [ArmPlan, Yardstick][] {
  const read = arms.flatMap((arm) =>
    results.tests(arm.name).flatMap((test) => (test as TestResult).reads ?? []),
  );
  const differing = [...new Set(read)]
    .filter((key) => !arms.some(({ alike }) => alike?.includes(key)))
    .filter((key) => new Set(arms.map(({ settings }) => JSON.stringify(settings[key]))).size > 1);
  return arms.map((arm) => {
    const values = differing.map((key) => arm.settings[key]);
    const settings = differing.flatMap((key, at) =>
      values[at] === undefined ? [] : settingText(key, values[at]),
    );
    return [
      arm,
      { key: JSON.stringify(['function', number, values]), details: [...(name ? [name] : []), ...settings] },
    ];
  });
}

export const settingText = (key: string, value: unknown): string =>
  `${key}=${typeof value === 'object' ? JSON.stringify(value) : value}`;

/** `arms` hold the experiment's code, if it has any. */
export function yardsticksOf(
  plan: readonly ArmPlan[],
  arms: readonly FullArm[],
  results: Results,
): Map<ArmPlan, Yardstick> {
  const codes = new Map(arms.map((arm) => [arm.name, arm]));
  const numberOf = numbering();
  const byFunction = groupBy(
    plan.filter(({ kind }) => kind === 'optimizer'),
    ({ name }) => codes.get(name)?.test ?? codes.get(name)?.fitness,
  );
  return new Map([
    ...plan
      .filter(({ kind }) => kind !== 'optimizer')
      .map((arm): [ArmPlan, Yardstick] => [arm, ofGame(arm, codes.get(arm.name), numberOf)]),
    ...[...byFunction].flatMap(([scorer, sharing], index) => {
      const ownName =
        scorer && !['', 'fitness', 'test'].includes(scorer.name) ? scorer.name : `function ${index + 1}`;
      return ofFunction(sharing, index, byFunction.size > 1 ? ownName : '', results);
    }),
  ]);
}
