import { formatSpec } from '@x/core/internal';
import { type Estimate, type Figure, percent, type Section } from '@x/reports/internal';
import type { Claim, Results } from '../definition/experiment';
import type { ArmPlan } from '../planning/plan';
import {
  type ArmComparison,
  comparableGroups,
  type FinalScore,
  groupBy,
  isBetweenArms,
} from '../evidence/results';

const CURVES_IN_A_FIGURE = 6;
const UNITS = { steps: 'Steps', games: 'Training games', seconds: 'Seconds of one core' };

const figures3 = (value: number): string => String(Number(value.toPrecision(3)));
const pValue = (p: number): string => (p < 0.001 ? '< 0.001' : p.toFixed(3));

/** An arm with no game has a fitness, not a share. */
function shown({ score, interval }: Estimate, game: string, seeds: number): string {
  const show = game ? percent : figures3;
  return seeds > 1 ? `${show(score)} (${interval.map(show).join(' to ')})` : show(score);
}

const titleOf = ({ game, opponent }: Pick<FinalScore, 'game' | 'opponent'>): string =>
  game ? `${game}${opponent && `, against ${opponent}`}` : 'Best fitness';

export const claimSection = (claims: readonly Claim[]): Section => ({
  title: 'Claims',
  text: 'A claim of a gain holds only if its interval over the seeds is clear of zero.',
  table: [
    ['Claim', 'The paper', 'Measured, with its 95% interval', 'Holds'],
    ...claims.map(({ claim, paper, measured, holds }) => [claim, paper, measured, holds ? 'yes' : 'no']),
  ],
});

function curveFigures(arms: readonly ArmPlan[], { game, opponent }: FinalScore, results: Results): Figure[] {
  const learners = arms.filter(({ marks }) => marks.length > 1);
  const sameUnit = [...groupBy(learners, ({ unit }) => unit).values()];
  return sameUnit
    .flatMap((group) => [
      ...groupBy(group, (arm) => Math.floor(group.indexOf(arm) / CURVES_IN_A_FIGURE)).values(),
    ])
    .map((group) => ({
      kind: 'curves',
      isLinear: true,
      xLabel: !game && group[0].unit === 'games' ? 'Evaluations' : UNITS[group[0].unit],
      yLabel: game ? undefined : 'Best fitness',
      points: group.flatMap(({ name }) =>
        results.curve(name, opponent).map((point) => ({ ...point, series: name })),
      ),
    }));
}

export function curveSections(
  plan: readonly ArmPlan[],
  finals: readonly FinalScore[],
  results: Results,
): Section[] {
  const byName = new Map(plan.map((arm) => [arm.name, arm]));
  return comparableGroups(finals).map((group) => {
    const bars: Figure[] = group[0].game
      ? [{ kind: 'scores', scores: group.map((final) => ({ ...final, label: final.arm })) }]
      : [];
    return {
      title: titleOf(group[0]),
      text: 'Means over the seeds, with 95% bands and whiskers.',
      figures: [
        ...curveFigures(
          group.flatMap(({ arm }) => byName.get(arm) ?? []),
          group[0],
          results,
        ),
        ...bars,
      ],
    };
  });
}

export function crossTables(finals: readonly FinalScore[]): Section[] {
  return [...groupBy(finals.filter(isBetweenArms), ({ game }) => game)].map(([game, scores]) => {
    const rivals = new Set(scores.map(({ opponent }) => opponent));
    const byArm = groupBy(scores, ({ arm }) => arm);
    const columns = [...new Set([...[...byArm.keys()].map((arm) => `arm:${arm}`), ...rivals])].filter(
      (name) => rivals.has(name),
    );
    return {
      title: `Cross table: ${game}`,
      text: "Each row's final agent against each column's, seed for seed, with 95% intervals over the seeds.",
      table: [
        ['', ...columns.map((name) => name.slice('arm:'.length))],
        ...[...byArm].map(([arm, own]) => [
          arm,
          ...columns.map((name) => {
            const final = own.find(({ opponent }) => opponent === name);
            return final ? shown(final, game, final.seeds) : '';
          }),
        ]),
      ],
    };
  });
}

export function scoreTables(finals: readonly FinalScore[], comparisons: readonly ArmComparison[]): Section[] {
  const scores = comparableGroups(finals).flat();
  const sections: Section[] = [
    {
      title: 'Final scores',
      table: [
        ['Test', 'Arm', 'Mean (95% interval)', 'Seeds'],
        ...scores.map((final) => [
          titleOf(final),
          final.arm,
          shown(final, final.game, final.seeds),
          final.seeds,
        ]),
      ],
    },
    {
      title: 'Tests',
      text: "Each seed's final score is one observation. Both tests are two-sided, and Holm's method corrects each p for all the comparisons in this table. Hedges' g and Cliff's δ are the effect sizes.",
      table: [
        ['Test', 'A', 'B', 'A − B (95% interval)', 'Welch p', 'g', 'Mann-Whitney p', 'δ'],
        ...comparisons.map((pair) => [
          titleOf(pair),
          pair.a,
          pair.b,
          shown({ score: pair.difference, interval: pair.interval }, pair.game, 2),
          pValue(pair.holm.welch),
          pair.hedgesG.toFixed(2).replace('Infinity', '∞'),
          pValue(pair.holm.mannWhitney),
          pair.cliffsDelta.toFixed(2),
        ]),
      ],
    },
  ];
  return sections.filter(({ table = [] }) => table.length > 1);
}

function testsOf({ opponents, rivals, testGames, testWith = {}, noise }: ArmPlan): string {
  const settings = { ...testWith, ...(noise && { noise }) };
  return opponents.length + rivals.length > 0
    ? formatSpec({ name: `${testGames} games`, settings })
    : 'exact';
}

export const provenance = (plan: readonly ArmPlan[], command: string, versions: string): Section => ({
  title: 'How this was made',
  text: `${command}, with ${versions}.`,
  table: [
    ['Arm', 'Game', 'Method', 'Settings', 'Budget', 'Seeds', 'Tests'],
    ...plan.map((arm) => [
      arm.name,
      arm.labels.game,
      arm.labels.method + (arm.from === undefined ? '' : `, from ${plan[arm.from].name}`),
      Object.entries(arm.settings)
        .map(([key, value]) => `${key}=${typeof value === 'object' ? JSON.stringify(value) : value}`)
        .join(', '),
      arm.kind === 'agent' ? '' : `${arm.marks.at(-1)} ${arm.unit}`,
      arm.seeds,
      testsOf(arm),
    ]),
  ],
});
