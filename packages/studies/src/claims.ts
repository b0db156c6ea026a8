import { compareRuns, meanOfRuns, type TestedRun } from '@x/arena';
import { type Estimate, percent, percentRange } from '@x/reports/internal';

/** For scores that were measured exactly. */
export const meanScore = (scores: readonly number[]): Estimate =>
  meanOfRuns(scores.map((score) => ({ score })));

export const describeScore = ({ score, interval }: Estimate): string =>
  `${percent(score)} (${percentRange(interval)})`;

/** How far `better` is above `worse`, seed by seed, and whether the interval is clear of 0. */
export function gain(
  better: readonly TestedRun[],
  worse: readonly TestedRun[],
): { text: string; isClear: boolean } {
  const { difference: score, interval } = compareRuns(better, worse).paired;
  const points = (share: number): string => `${share > 0 ? '+' : ''}${(100 * share).toFixed(1)}`;
  return {
    text: `${points(score)} points (${points(interval[0])} to ${points(interval[1])})`,
    isClear: interval[0] > 0,
  };
}
