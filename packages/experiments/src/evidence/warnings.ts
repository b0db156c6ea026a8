import { quote } from '@x/core';
import type { ArmPlan } from '../planning/arm-plan';
import type { Findings } from '../trials/schedule';
import { comparableGroups, type FinalScore } from './final-scores';
import { groupBy, type TestedRow } from './results';
import { amountText, type CpuUse, type Spending, TOLERANCE, unitText } from './spending';

const FULL_CPU = 0.85;
/** In a shorter run, one hiccup of the machine would be enough to warn. */
const LEAST_SECONDS = 0.25;
const MOST_LISTED = 3;

function listed(items: readonly string[]): string {
  const more = items.length - MOST_LISTED;
  return `${items.slice(0, MOST_LISTED).join('; ')}${more > 0 ? `; and ${more} more` : ''}`;
}

/** One warning for all the items, or none if there are none. */
const warn = (lead: string, items: readonly string[], advice: string = ''): string[] =>
  items.length > 0 ? [`${lead}: ${listed([...new Set(items)])}.${advice && ` ${advice}`}`] : [];

export interface Pairing {
  a: string;
  b: string;
  unequal?: string;
}

export const unequalWarnings = (pairings: readonly Pairing[]): string[] =>
  warn(
    'Not on equal terms',
    pairings.flatMap(({ a, b, unequal }) => (unequal ? `${quote(a)} and ${quote(b)}, ${unequal}` : [])),
  );

export function overrunWarnings(plan: readonly ArmPlan[], spending: readonly Spending[]): string[] {
  const byName = new Map(plan.map((arm) => [arm.name, arm]));
  const overruns = spending
    .filter(({ most, budget }) => most > (1 + TOLERANCE) * budget)
    .map(({ arm, unit, most, budget }) => {
      const units = unitText(byName.get(arm) as ArmPlan, unit);
      return `${quote(arm)} spent up to ${amountText(most)} ${units} of ${budget}`;
    });
  return warn(
    'Over budget',
    overruns,
    'Set-up and steps are never cut short: shorten them, or raise the budget.',
  );
}

/** Scores that no clock decides are the same on a busy machine, so only the others get a warning. */
export function cpuWarnings(plan: readonly ArmPlan[], { threadSeconds, cpuSeconds }: CpuUse): string[] {
  const readsClock = ({ kind, unit, testWith, agent, opponents }: ArmPlan): boolean =>
    (unit === 'seconds' && kind !== 'agent') ||
    testWith?.ms !== undefined ||
    [agent, ...opponents.map((opponent) => opponent.agent)].some(
      (one) => one && 'settings' in one && 'ms' in one.settings,
    );
  if (threadSeconds < LEAST_SECONDS || cpuSeconds >= FULL_CPU * threadSeconds || !plan.some(readsClock))
    return [];
  return [
    `Short of CPU: the trials ran for ${amountText(threadSeconds)} seconds on their threads and got ${amountText(cpuSeconds)} seconds of CPU, ` +
      'so a second bought less than it should, and perhaps less for some arms than for others. Use an idle machine, and no more --workers than free cores.',
  ];
}

export function unlikeWarnings(finals: readonly FinalScore[]): string[] {
  const kinds = groupBy(comparableGroups(finals), ([{ game, opponent }]) => JSON.stringify([game, opponent]));
  return [...kinds.values()]
    .filter((groups) => groups.length > 1)
    .flatMap((groups) =>
      warn(
        'Measured differently, and so not compared with each other',
        groups.map(
          (group) =>
            `${quote(group[0].arm)}${group.length > 1 ? ` and ${group.length - 1} more` : ''} by ${quote(group[0].test)}`,
        ),
        groups[0][0].game
          ? ''
          : 'To compare them, give them one `test` function, which reads no setting that they differ in but those named in `alike`.',
      ),
    );
}

export function trialWarnings(
  plan: readonly ArmPlan[],
  { trials }: Findings,
  tested: readonly TestedRow[],
  finals: readonly FinalScore[],
): string[] {
  const armsWith = (has: (own: Findings['trials'][number]) => boolean): string[] =>
    plan.filter((_, index) => has(trials[index])).map(({ name }) => quote(name));
  const forfeited = groupBy(
    tested.filter(({ test }) => test.forfeits),
    ({ row }) => row.opponent,
  );
  return [
    ...warn(
      'An engine forfeited games, which count as wins against it',
      [...forfeited].map(([opponent, rows]) => {
        const count = rows.reduce((sum, { test }) => sum + (test.forfeits?.count ?? 0), 0);
        return `${quote(opponent)} forfeited ${count}, in the first of which it ${rows[0].test.forfeits?.reason}`;
      }),
    ),
    ...warn(
      'Some test games were cut short at the ply limit, and are left out of the score',
      tested.filter(({ test }) => test.cutShort).map(({ row }) => quote(row.arm)),
      "Raise the game's maxPlies.",
    ),
    ...warn(
      'Not carrying on from `state`',
      armsWith((own) => own.some(({ forgetsState }) => forgetsState)),
      'Given what `state()` returned, your code then returned another. A trial is saved every few seconds and set up again from that, as its saved agent is, so it may have lost what it had learned.',
    ),
    ...warn(
      'No allowed candidate was found by some seed, so the arm is not compared',
      finals.filter(({ score }) => score === -Infinity).map(({ arm }) => quote(arm)),
    ),
    ...warn(
      'The settings in force differ between seeds',
      armsWith((own) => new Set(own.flatMap(({ settings }) => JSON.stringify(settings) ?? [])).size > 1),
      'results.csv has those of each.',
    ),
    ...warn(
      "Earlier checkpoints hold the search's own best score, which overstates a noisy fitness",
      tested.filter(({ test }) => test.isSearchScore).map(({ row }) => quote(row.arm)),
    ),
  ];
}
