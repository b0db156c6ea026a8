import { quote } from '@x/core';
import { estimateText, percent } from '@x/reports/internal';
import type { RunStore } from '@x/workbench/internal/node';
import type { FullArm } from '../definition/arms';
import type { Results } from '../definition/experiment';
import type { PlannedExperiment } from '../planning/arm-plan';
import type { Findings } from '../trials/schedule';
import type { SequentialResult } from '../trials/sequential-test';
import { type ArmComparison, compareArms } from './comparisons';
import { comparableGroups, type FinalScore, finalScores, isBetweenArms } from './final-scores';
import { resultsOf, testedRows } from './results';
import { type CpuUse, cpuUseOf, inequalityIn, type Spending, spendingOf } from './spending';
import { cpuWarnings, overrunWarnings, trialWarnings, unequalWarnings, unlikeWarnings } from './warnings';

/** What the trials come to. */
export interface Evidence {
  finals: FinalScore[];
  comparisons: ArmComparison[];
  /** Of each arm that was judged against a baseline. */
  sprt: SequentialResult[];
  /** The same in words. */
  verdicts: string[];
  spent: Spending[];
  cpu: CpuUse;
  /** Whatever would make a figure mislead. */
  warnings: string[];
}

function verdictOf(result: SequentialResult, isTrained: boolean): string {
  const { verdict, margin, score, games, overSeeds, seats = 2 } = result;
  const even = 1 / seats;
  const [arm, baseline] = [quote(result.arm), quote(result.baseline)];
  const finding = {
    stronger: `${arm} is stronger than ${baseline}`,
    weaker: `${arm} is weaker than ${baseline}`,
    equal: `${arm} is within ${Number((100 * margin).toPrecision(6))} points of ${baseline}`,
    undecided: `The games did not settle ${arm} against ${baseline}`,
  }[verdict];
  const text = `${finding}: ${percent(score)} in ${games} games${seats > 2 ? `, where equals score ${percent(even)}` : ''}.`;
  if (!isTrained || verdict === 'undecided') return text;
  const [low, high] = overSeeds.interval;
  const agrees = {
    stronger: low > even,
    weaker: high < even,
    equal: low > even - margin && high < even + margin,
  };
  if (overSeeds.seeds === 1)
    return `${text} That holds for these two agents; one seed cannot speak for others.`;
  const seeds = `Over the ${overSeeds.seeds} seeds it is ${estimateText(overSeeds, true)}`;
  return agrees[verdict]
    ? `${text} ${seeds}.`
    : `${text} ${seeds}, so that holds for these agents, and other seeds may differ.`;
}

/** `arms` hold the experiment's code, if it has any. */
export function weigh(
  run: PlannedExperiment,
  arms: readonly FullArm[],
  findings: Findings,
  store: RunStore,
): { results: Results; evidence: Evidence } {
  const { plan } = run;
  const { sprt } = findings;
  const tested = testedRows(plan, findings);
  const results = resultsOf(run, tested, store);
  const finals = finalScores(plan, arms, results);
  const [spent, cpu] = [spendingOf(plan, findings), cpuUseOf(findings)];
  const inequality = inequalityIn(plan, spent);
  const comparisons = compareArms(finals, results, inequality);
  const meetings = [
    ...finals.filter(isBetweenArms).map(({ arm, opponent }) => [arm, opponent.slice('arm:'.length)]),
    ...sprt.map(({ arm, baseline }) => [arm, baseline]),
  ];
  const order = new Map(plan.map(({ name }, index) => [name, index]));
  const pairings = [...comparisons.map(({ a, b }) => [a, b]), ...meetings, ...singleSeedPairs(finals)]
    .map((names) => names.toSorted((one, other) => Number(order.get(other)) - Number(order.get(one))))
    .map(([a, b]) => ({ a, b, unequal: inequality(a, b) }));
  const warnings = [
    ...(run.warnings ?? []),
    ...trialWarnings(plan, findings, tested, finals),
    ...unlikeWarnings(finals),
    // A paper's stages are unequal by design, and its claims say what they compare.
    ...(run.command === 'reproduce' ? [] : unequalWarnings(pairings)),
    ...overrunWarnings(plan, spent),
    ...cpuWarnings(plan, cpu),
  ];
  const isTrained = (name: string): boolean => spent.some(({ arm }) => arm === name);
  const verdicts = sprt.map((result) =>
    verdictOf(result, isTrained(result.arm) || isTrained(result.baseline)),
  );
  return { results, evidence: { finals, comparisons, sprt, verdicts, spent, cpu, warnings } };
}

/** Arms of one seed get no test, but still stand side by side in the table. */
const singleSeedPairs = (finals: readonly FinalScore[]): string[][] =>
  comparableGroups(finals).flatMap(([first, ...rest]) =>
    rest.filter(({ seeds }) => seeds === 1 || first.seeds === 1).map(({ arm }) => [arm, first.arm]),
  );
