import { meanInterval } from '@x/arena';
import { type Estimate, percent, percentRange } from '@x/reports/internal';

export const describeScore = ({ score, interval }: Estimate): string =>
  `${percent(score)} (${percentRange(interval)})`;

/** How far `better` is above `worse`, seed by seed, and whether the interval is clear of 0. */
export function gain(
  better: readonly number[],
  worse: readonly number[],
): { text: string; isClear: boolean } {
  const { score, interval } = meanInterval(better.map((value, index) => value - worse[index]));
  const points = (share: number): string => `${share > 0 ? '+' : ''}${(100 * share).toFixed(1)}`;
  return {
    text: `${points(score)} points (${points(interval[0])} to ${points(interval[1])})`,
    isClear: interval[0] > 0,
  };
}
