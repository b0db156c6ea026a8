import { estimateParts, estimateText, pText, type Section } from '@x/reports/internal';
import type { Claim } from '../definition/experiment';
import type { ArmComparison } from '../evidence/comparisons';
import type { Evidence } from '../evidence/evidence';
import { comparableGroups, type FinalScore, isBetweenArms } from '../evidence/final-scores';
import { groupBy } from '../evidence/results';

type Table = NonNullable<Section['table']>;

export const claimSection = (claims: readonly Claim[]): Section => ({
  title: 'Claims',
  text: 'A claim of a gain holds only if its interval over the seeds is clear of zero.',
  table: [
    ['Claim', 'The paper', 'Measured, with its 95% interval', 'Holds'],
    ...claims.map(({ claim, paper, measured, holds }) => [claim, paper, measured, holds ? 'yes' : 'no']),
  ],
});

export const sequentialSection = ({ sprt, verdicts }: Evidence): Section => ({
  title: 'Against the baseline',
  verdicts,
  text: "The seeds' final agents played in turn until the sequential test had its answer. A match that stops early tends to overstate a lead.",
  table: [
    ['Arm', 'Baseline', 'Verdict', 'Margin', 'Games', 'Wins', 'Draws', 'Losses'],
    ...sprt.map((one) => [
      one.arm,
      one.baseline,
      one.verdict,
      one.margin,
      one.games,
      one.wins,
      one.draws,
      one.losses,
    ]),
  ],
});

export function crossTables(finals: readonly FinalScore[]): Section[] {
  return [...groupBy(finals.filter(isBetweenArms), ({ game }) => game)].map(([game, scores]) => {
    const rivals = new Set(scores.map(({ opponent }) => opponent));
    const byArm = groupBy(scores, ({ arm }) => arm);
    const columns = [...new Set([...[...byArm.keys()].map((arm) => `arm:${arm}`), ...rivals])].filter(
      (name) => rivals.has(name),
    );
    return {
      title: `Cross table: ${game}`,
      text: "Each row's final agent against each column's, seed for seed, with 95% intervals over the seeds. With more than two seats, the column's agent has all but one.",
      table: [
        ['', ...columns.map((name) => name.slice('arm:'.length))],
        ...[...byArm].map(([arm, own]) => [
          arm,
          ...columns.map((name) => {
            const final = own.find(({ opponent }) => opponent === name);
            return final ? estimateText(final, true) : '';
          }),
        ]),
      ],
    };
  });
}

export const finalTable = (finals: readonly FinalScore[]): Table => [
  ['Test', 'Arm', 'Mean', '95% interval', 'Seeds'],
  ...finals.map((final) => {
    const [mean, interval] = estimateParts(final, final.isShare);
    return [final.test, final.arm, mean, interval || 'none', final.seeds];
  }),
];

export const finalSection = (finals: readonly FinalScore[]): Section => ({
  title: 'Final scores',
  text: "An interval is Student's over the seeds, and never narrower than the error of the tests themselves. With one seed it is that error alone, and says nothing of other seeds. There is none where exact tests gave every seed the same score.",
  table: finalTable(comparableGroups(finals).flat()),
});

export function testSections(comparisons: readonly ArmComparison[]): Section[] {
  const hasUnequal = comparisons.some(({ unequal }) => unequal);
  const table = (header: string[], cellsOf: (pair: ArmComparison) => (string | number)[]): Table => [
    ['Test', 'A', 'B', ...header, ...(hasUnequal ? ['Unequal terms'] : [])],
    ...comparisons.map((pair) => [
      pair.test,
      pair.a,
      pair.b,
      ...cellsOf(pair),
      ...(hasUnequal ? [pair.unequal ?? ''] : []),
    ]),
  ];
  const gap = (
    { difference, interval }: Pick<ArmComparison, 'difference' | 'interval'>,
    isShare: boolean,
  ): string => estimateText({ score: difference, interval }, isShare);
  return [
    {
      title: 'Paired tests',
      text: "Arms share their seeds and test games, so each seed's difference is one observation. Both tests are two-sided, and Holm's method corrects each p, but no interval, for all the comparisons in this table. Wilcoxon's test needs six seeds to get below 0.05.",
      table: table(
        ['A − B (95% interval)', 'Paired t p', 'Wilcoxon p', 'Seeds'],
        ({ paired, holm, isShare }) => [
          gap(paired, isShare),
          pText(holm.paired),
          pText(holm.wilcoxon),
          paired.pairs,
        ],
      ),
    },
    {
      title: 'Tests',
      text: "The same without the pairing: each seed's final score is one observation. Hedges' g and Cliff's δ are the effect sizes.",
      table: table(['A − B (95% interval)', 'Welch p', 'g', 'Mann-Whitney p', 'δ'], (pair) => [
        gap(pair, pair.isShare),
        pText(pair.holm.welch),
        pair.hedgesG.toFixed(2).replace('Infinity', '∞'),
        pText(pair.holm.mannWhitney),
        pair.cliffsDelta.toFixed(2),
      ]),
    },
  ];
}
