import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { RunResult } from '@x/lab';
import { estimateText, pText } from '@x/reports/internal';
import { columns, print } from '.';

/** More are left to the report. */
const MOST_COMPARISONS = 12;

const table = (header: string[], rows: string[][]): string =>
  rows.length > 0 ? columns([header, ...rows]) : '';

function scoreTables({ finals, comparisons }: RunResult): string[] {
  const hasManyTests = new Set(comparisons.map(({ test }) => test)).size > 1;
  const more = comparisons.length - MOST_COMPARISONS;
  return [
    table(
      ['Arm', 'Test', 'Final score (95% interval)', 'Seeds'],
      finals.map((final) => [final.arm, final.test, estimateText(final, final.isShare), String(final.seeds)]),
    ),
    table(
      ['A', 'B', 'A - B, paired (95% interval)', 'Holm p', hasManyTests ? 'Test' : ''],
      comparisons
        .slice(0, MOST_COMPARISONS)
        .map(({ a, b, paired: { difference, interval }, holm, isShare, test }) => [
          a,
          b,
          estimateText({ score: difference, interval }, isShare),
          pText(holm.paired),
          hasManyTests ? test : '',
        ]),
    ) + (more > 0 ? `\nThe report has ${more} more.` : ''),
  ];
}

export function printExperiment(json: boolean | undefined, result: RunResult): void {
  const { claims, finals, comparisons, sprt, verdicts, warnings, spent, cpu, folder = '.' } = result;
  const [results, report, figures] = ['results.csv', 'report.html', 'figures'].map((name) =>
    join(folder, name),
  );
  const claimLines = claims.map(
    ({ claim, measured, holds }) => `${holds ? 'Holds' : 'Does not hold'}: ${claim}\n  ${measured}`,
  );
  const parts = [
    ...(claims.length > 0 ? [claimLines.join('\n')] : scoreTables(result)),
    verdicts.join('\n'),
    warnings.map((warning) => `Warning: ${warning}`).join('\n'),
    columns([
      ['Results:', results],
      ['Report:', report],
      ['Table:', `${join(folder, 'table')}.csv, .md and .tex`],
      ...(existsSync(figures) ? [['Figures:', figures]] : []),
    ]),
  ];
  // Timings are left out where no budget reads the clock, so that such a run prints the same every time.
  const timings = spent.some(({ unit }) => unit === 'seconds') && { spent, cpu };
  print(
    json,
    { claims, finals, comparisons, results, report, sprt, verdicts, warnings, ...timings },
    parts.filter(Boolean).join('\n\n'),
  );
}
