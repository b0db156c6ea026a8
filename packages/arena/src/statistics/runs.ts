import { normalTail } from './distributions';
import { Z_95 } from './interval';
import { comparePairs, type PairedComparison } from './pairs';
import { compareSamples, type Comparison, meanInterval } from './samples';

type Interval = [number, number];

/** An independent run, whose score was measured by a test that has an error of its own. */
export interface TestedRun {
  score: number;
  /** The test's own 95% interval, as a match gives it. A run with neither this nor `games` is exact. */
  interval?: readonly [number, number];
  /** For want of an interval: how many independent games the score is a share of. */
  games?: number;
  /** Runs with the same fingerprint played the very same test games, which count as evidence once. */
  fingerprint?: string | number;
}

export interface RunsOptions {
  /** Whether scores lie from 0 to 1, as a match's do. True by default. */
  shares?: boolean;
}

const scoresOf = (runs: readonly TestedRun[]): number[] => runs.map(({ score }) => score);
const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** The number of coin flips for which Wilson's interval would be this run's. */
function flipsOf({ score, interval, games = Infinity }: TestedRun): number {
  if (!interval) return games;
  const end = interval[score > 0.5 ? 0 : 1];
  return end === score ? Infinity : (Z_95 ** 2 * end * (1 - end)) / (score - end) ** 2;
}

/** How far below and above the mean score the truth may lie, if runs differed only by their tests' luck. */
function testMargins(runs: readonly TestedRun[], shares: boolean): Interval {
  const distinct = [...new Map(runs.map((run, index) => [run.fingerprint ?? [index], run])).values()];
  if (!shares) {
    const squares = distinct.map(({ interval: [low, high] = [0, 0] }) => ((high - low) / 2) ** 2);
    const margin = Math.sqrt(sum(squares)) / distinct.length;
    return [margin, margin];
  }
  const { score } = meanInterval(scoresOf(runs));
  const pull = Z_95 ** 2 / sum(distinct.map(flipsOf));
  const shift = (pull * (0.5 - score)) / (1 + pull);
  const half = Math.sqrt(pull * score * (1 - score) + pull ** 2 / 4) / (1 + pull);
  return [Math.max(0, half - shift), Math.max(0, half + shift)];
}

/**
 * The mean of independent runs, with a 95% interval: Student's over the runs, widened wherever it is narrower
 * than that of all their tests together. A few runs often agree by chance, and the tests show how far they could not.
 */
export function meanOfRuns(
  runs: readonly TestedRun[],
  { shares = true }: RunsOptions = {},
): { score: number; interval: Interval } {
  const { score, interval } = meanInterval(scoresOf(runs));
  const [below, above] = testMargins(runs, shares);
  const [low, high] = [Math.min(interval[0], score - below), Math.max(interval[1], score + above)];
  return { score, interval: shares ? [Math.max(0, low), Math.min(1, high)] : [low, high] };
}

/** A difference judged by the tests' error alone. There is none if the tests are exact. */
function byTestError(
  difference: number,
  sides: (readonly TestedRun[])[],
  shares: boolean,
): { interval: Interval; t: number; p: number } | undefined {
  const [a, b] = sides.map((runs) => testMargins(runs, shares));
  const [below, above] = [Math.hypot(a[0], b[1]), Math.hypot(a[1], b[0])];
  if (below + above === 0) return undefined;
  const t = difference === 0 ? 0 : (Z_95 * difference) / (difference > 0 ? below : above);
  return { interval: [difference - below, difference + above], t, p: 2 * normalTail(Math.abs(t)) };
}

/** Changes a comparison whose interval has no width, with its test of the means and its test of the ranks. */
function allowForTests(
  comparison: { interval: Interval },
  means: Comparison['welch'],
  ranks: { p: number },
  judged: ReturnType<typeof byTestError>,
): void {
  if (!judged || comparison.interval[0] < comparison.interval[1]) return;
  comparison.interval = judged.interval;
  if (means.df > 0) [means.t, means.p] = [judged.t, judged.p];
  ranks.p = Math.max(ranks.p, judged.p);
}

/**
 * `compareSamples`, and `comparePairs` on as many runs as both sides have. Where the runs show no spread at all,
 * those would call any difference certain, so the tests' own error takes the spread's place.
 */
export function compareRuns(
  a: readonly TestedRun[],
  b: readonly TestedRun[],
  { shares = true }: RunsOptions = {},
): Comparison & { paired: PairedComparison } {
  const pairs = [a.slice(0, b.length), b.slice(0, a.length)];
  const whole = compareSamples(scoresOf(a), scoresOf(b));
  const paired = comparePairs(scoresOf(pairs[0]), scoresOf(pairs[1]));
  allowForTests(whole, whole.welch, whole.mannWhitney, byTestError(whole.difference, [a, b], shares));
  allowForTests(paired, paired.student, paired.wilcoxon, byTestError(paired.difference, pairs, shares));
  return { ...whole, paired };
}
