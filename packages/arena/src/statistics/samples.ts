import { InputError } from '@x/core';
import { studentInterval, studentTails } from './distributions';
import { mannWhitney } from './mann-whitney';

/** Each figure is positive when the first sample is the higher, and each `p` is two-sided. */
export interface Comparison {
  /** Of the means. */
  difference: number;
  /** Welch's 95%, for the difference. */
  interval: [number, number];
  welch: { t: number; df: number; p: number };
  mannWhitney: { u: number; p: number };
  /** The difference in pooled standard deviations, corrected for small samples. */
  hedgesG: number;
  /** From -1 to 1: how much more often a value of the first sample beats one of the second than loses to it. */
  cliffsDelta: number;
}

interface Summary {
  df: number;
  mean: number;
  /** The sum of squared distances from the mean. */
  squares: number;
  /** The square of the mean's standard error. */
  doubt: number;
}

export function summarise(values: readonly number[]): Summary {
  if (values.length === 0) throw new InputError('a sample needs at least one value');
  for (const value of values)
    if (!Number.isFinite(value)) throw new InputError(`a sample holds finite numbers, not ${value}`);
  const df = values.length - 1;
  // Measured from the first value, so that rounding gives a constant sample no spread.
  const mean = values[0] + values.reduce((sum, value) => sum + (value - values[0]), 0) / values.length;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return { df, mean, squares, doubt: df === 0 ? 0 : squares / df / values.length };
}

/** The mean of independent runs, with Student's 95% interval. One value, or equal ones, give it no width. */
export function meanInterval(values: readonly number[]): { score: number; interval: [number, number] } {
  const { df, mean, doubt } = summarise(values);
  return { score: mean, interval: studentInterval(mean, Math.sqrt(doubt), df) };
}

function welch(one: Summary, other: Summary): Pick<Comparison, 'interval' | 'welch'> {
  const difference = one.mean - other.mean;
  if (one.df === 0 || other.df === 0)
    return { interval: [difference, difference], welch: { t: 0, df: 0, p: 1 } };
  const doubt = one.doubt + other.doubt;
  const df =
    doubt === 0
      ? one.df + other.df
      : 1 / ((one.doubt / doubt) ** 2 / one.df + (other.doubt / doubt) ** 2 / other.df);
  const t = difference === 0 ? 0 : difference / Math.sqrt(doubt);
  return {
    interval: studentInterval(difference, Math.sqrt(doubt), df),
    welch: { t, df, p: studentTails(t, df) },
  };
}

/**
 * Compares two independent samples. A sample of one value leaves Welch's test nothing to go on: `df` is 0
 * and `p` is 1. Between constant samples that differ, `t` and `hedgesG` are infinite.
 */
export function compareSamples(a: readonly number[], b: readonly number[]): Comparison {
  const [one, other] = [summarise(a), summarise(b)];
  const difference = one.mean - other.mean;
  const df = one.df + other.df;
  const deviation = Math.sqrt((one.squares + other.squares) / df);
  const ranks = mannWhitney(a, b);
  return {
    difference,
    ...welch(one, other),
    mannWhitney: ranks,
    hedgesG: difference === 0 || df < 2 ? 0 : (difference / deviation) * (1 - 3 / (4 * df - 1)),
    cliffsDelta: (2 * ranks.u) / (a.length * b.length) - 1,
  };
}

/** Holm's correction for making several tests at once. The values come back in the order given. */
export function holm(pValues: readonly number[]): number[] {
  for (const p of pValues)
    if (!(p >= 0 && p <= 1)) throw new InputError(`a p-value lies from 0 to 1, and ${p} does not`);
  const corrected = [...pValues];
  let floor = 0;
  [...pValues.keys()]
    .sort((one, other) => pValues[one] - pValues[other])
    .forEach((index, rank) => {
      floor = Math.max(floor, (pValues.length - rank) * pValues[index]);
      corrected[index] = Math.min(1, floor);
    });
  return corrected;
}
