import { InputError } from '@x/core';
import { studentInterval, studentTails } from './distributions';
import { summarise } from './samples';
import { signedRank } from './signed-rank';

/** The share of a value that subtraction may lose: 0.7 - 0.6 and 0.2 - 0.1 must count as one difference. */
const ROUNDING = 4 * Number.EPSILON;

/** Each figure is positive when the first of a pair is the higher, and each `p` is two-sided. */
export interface PairedComparison {
  pairs: number;
  /** The mean over the pairs. */
  difference: number;
  /** Student's 95%, for the difference. */
  interval: [number, number];
  student: { t: number; df: number; p: number };
  /** `w` adds up the ranks of the positive differences. */
  wilcoxon: { w: number; p: number };
}

/**
 * Compares two samples whose values go in pairs, as do the scores of two methods on the same seeds. One pair
 * leaves the t test nothing to go on: `df` is 0 and `p` is 1. If all differ by one amount, `t` is infinite.
 */
export function comparePairs(a: readonly number[], b: readonly number[]): PairedComparison {
  if (a.length !== b.length)
    throw new InputError(`paired samples have one length, and these have ${a.length} and ${b.length} values`);
  [a, b].forEach(summarise);
  const tolerance = ROUNDING * [...a, ...b].reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const differences = a.map((value, index) =>
    Math.abs(value - b[index]) > tolerance ? value - b[index] : 0,
  );
  const { df, mean, doubt } = summarise(differences);
  const isConstant = differences.every((difference) => Math.abs(difference - differences[0]) <= tolerance);
  const error = isConstant ? 0 : Math.sqrt(doubt);
  const t = mean === 0 || df === 0 ? 0 : mean / error;
  return {
    pairs: a.length,
    difference: mean,
    interval: studentInterval(mean, error, df),
    student: { t, df, p: t === 0 ? 1 : studentTails(t, df) },
    wilcoxon: signedRank(differences, tolerance),
  };
}
