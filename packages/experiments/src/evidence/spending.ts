import { meanInterval } from '@x/arena';
import { formatSpec } from '@x/core/internal';
import { METHODS } from '@x/methods/internal';
import type { Effort } from '@x/training/internal';
import { type ArmPlan, drawsGames } from '../planning/arm-plan';
import type { Findings } from '../trials/schedule';
import type { Usage } from '../trials/trial';
import { groupBy } from './results';

/** By more than this share, an arm has overrun its budget, or has had more of it than another. */
export const TOLERANCE = 0.1;
/** At equal steps, games differ a little by their length alone. */
const TOLERANCE_OF_GAMES = 0.25;

/** What one seed of an arm spent, on average. */
export interface Spending extends Effort {
  arm: string;
  unit: ArmPlan['unit'];
  budget: number;
  /** The part of `seconds` that came before the first step. */
  setUpSeconds: number;
  /** The most that any seed spent, in the budget's unit. */
  most: number;
}

/** For each arm that has a budget. */
export function spendingOf(plan: readonly ArmPlan[], { trials }: Findings): Spending[] {
  return plan.flatMap(({ name, kind, unit, marks }, index) => {
    if (kind === 'agent') return [];
    const mean = (values: number[]): number => meanInterval(values).score;
    const spent = (key: keyof Effort): number[] => trials[index].map(({ effort }) => effort[key]);
    return {
      ...{ arm: name, unit, budget: marks[marks.length - 1] },
      ...{ steps: mean(spent('steps')), games: mean(spent('games')), seconds: mean(spent('seconds')) },
      setUpSeconds: mean(trials[index].map(({ setUpSeconds = 0 }) => setUpSeconds)),
      most: Math.max(...spent(unit)),
    };
  });
}

export const amountText = (amount: number): string =>
  String(amount >= 100 ? Math.round(amount) : Number(amount.toPrecision(3)));

export const unitText = ({ kind }: ArmPlan, unit: ArmPlan['unit']): string =>
  unit === 'games' && kind === 'optimizer' ? 'evaluations' : unit;

/** What its agent may think for in tests, where that is known. */
export function testBudgetOf(arm: ArmPlan): object | undefined {
  const { testWith, kind, labels } = arm;
  return testWith ?? (kind === 'method' && drawsGames(arm) ? METHODS[labels.method].bareBudget : undefined);
}

function unequalTests(arms: ArmPlan[]): string | undefined {
  if (!arms.every(testBudgetOf) && !arms.some(({ testWith }) => testWith)) return undefined;
  const texts = arms.map(testBudgetOf).map((settings) => {
    // No search at all is as little as one ply.
    const sorted = Object.entries(settings ?? {}).sort();
    return settings
      ? formatSpec({ name: '', settings: Object.fromEntries(sorted) }).slice(1) || 'depth=1'
      : 'its own';
  });
  return texts[0] === texts[1] ? undefined : `tested with ${texts.join(' against ')}`;
}

/** Gives a way to say why two arms did not compete on equal terms, if they did not. A fixed agent is on no terms. */
export function inequalityIn(
  plan: readonly ArmPlan[],
  spending: readonly Spending[],
): (a: string, b: string) => string | undefined {
  const byName = new Map(plan.map((arm) => [arm.name, arm]));
  const spent = new Map(spending.map((own) => [own.arm, own]));
  /** With the stages before it. An arm that stopped early of its own accord still had its whole budget. */
  function total({ name, unit, from }: ArmPlan, key: keyof Effort): number {
    const own = spent.get(name) as Spending;
    const amount =
      key === unit
        ? Math.max(own.budget, own[key])
        : own[key] * (unit === 'steps' ? own.budget / own.steps : 1);
    return amount + (from === undefined ? 0 : total(plan[from], key));
  }
  function differIn(arms: ArmPlan[], key: keyof Effort, tolerance: number): string | undefined {
    const amounts = arms.map((arm) => total(arm, key));
    if (Math.max(...amounts) <= (1 + tolerance) * Math.min(...amounts)) return undefined;
    return `${amountText(amounts[0])} ${unitText(arms[0], key)} against ${amountText(amounts[1])}`;
  }
  return (...names) => {
    const arms = names.map((name) => byName.get(name) as ArmPlan);
    const [a, b] = arms;
    if (a.kind === 'agent' || b.kind === 'agent') return undefined;
    const reasons = [
      a.unit !== b.unit
        ? `a budget of ${unitText(a, a.unit)} against one of ${unitText(b, b.unit)}`
        : (differIn(arms, a.unit, TOLERANCE) ??
          (a.unit === 'steps' && differIn(arms, 'games', TOLERANCE_OF_GAMES))),
      !a.fromFile !== !b.fromFile && 'one starts from a trained agent',
      unequalTests(arms),
    ];
    return reasons.filter(Boolean).join('; ') || undefined;
  };
}

/** The time that threads spent on trials, and the CPU time that their processes got meanwhile. */
export interface CpuUse {
  threadSeconds: number;
  cpuSeconds: number;
}

/** Node reads CPU time only for a whole process, so each process is counted once, from its first trial to its last. */
export function cpuUseOf({ trials }: Findings): CpuUse {
  const entries = trials.flat().flatMap(({ usage = {} }) => Object.entries<Usage>(usage));
  const use = { threadSeconds: 0, cpuSeconds: 0 };
  for (const ofProcess of groupBy(entries, ([key]) => key).values()) {
    let [from, to] = [Infinity, 0];
    for (const [, { seconds, cpu }] of ofProcess) {
      use.threadSeconds += seconds;
      [from, to] = [Math.min(from, cpu[0]), Math.max(to, cpu[1])];
    }
    use.cpuSeconds += to - from;
  }
  return use;
}
