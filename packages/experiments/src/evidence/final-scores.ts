import type { Estimate } from '@x/reports/internal';
import type { FullArm } from '../definition/arms';
import type { Results } from '../definition/experiment';
import type { ArmPlan } from '../planning/arm-plan';
import { estimateOf, groupBy, rivalNames } from './results';
import { type Yardstick, yardsticksOf } from './yardsticks';

export interface FinalScore extends Estimate {
  arm: string;
  game: string;
  opponent: string;
  seeds: number;
  /** Names what was measured. Scores with the same `test` can be compared, and no others. */
  test: string;
  /** Whether it lies from 0 to 1. */
  isShare: boolean;
}

export function finalScores(
  plan: readonly ArmPlan[],
  arms: readonly FullArm[],
  results: Results,
): FinalScore[] {
  const yardsticks = yardsticksOf(plan, arms, results);
  const codes = new Map(arms.map((arm) => [arm.name, arm]));
  const keysByName = new Map<string, string[]>();
  function nameTest(arm: ArmPlan, opponent: string): string {
    const { key, details } = yardsticks.get(arm) as Yardstick;
    const subject = arm.labels.game || (codes.get(arm.name)?.test ? 'Test score' : 'Fitness');
    const name = [subject, ...(opponent ? [`against ${opponent}`] : []), ...details].join(', ');
    const keys = keysByName.get(name) ?? [];
    keysByName.set(name, keys.includes(key) ? keys : [...keys, key]);
    const place = keys.includes(key) ? keys.indexOf(key) : keys.length;
    return place === 0 ? name : `${name} (${place + 1})`;
  }
  return plan.flatMap((arm) => {
    const { name, labels, seeds, opponents, seats, shares } = arm;
    const names =
      seats > 1 ? [...opponents.map((opponent) => opponent.name), ...rivalNames(plan, arm)] : [''];
    return names.map((opponent) => ({
      ...{ arm: name, game: labels.game, opponent, seeds },
      ...estimateOf(results.tests(name, opponent), shares),
      ...{ test: nameTest(arm, opponent), isShare: shares },
    }));
  });
}

export const isBetweenArms = ({ opponent }: FinalScore): boolean => opponent.startsWith('arm:');

export const comparableGroups = (finals: readonly FinalScore[]): FinalScore[][] => [
  ...groupBy(
    finals.filter((final) => !isBetweenArms(final)),
    ({ test }) => test,
  ).values(),
];
