import { normalTail } from './distributions';

/** As in SciPy, more differences than this are tested by the normal curve. */
const EXACT_SIZE = 50;

/** Twice each size's rank, so that the shared ranks of ties stay whole numbers. `sizes` are sorted. */
function doubledRanks(sizes: readonly number[], tolerance: number): number[] {
  const ranks: number[] = [];
  for (let first = 0, end = 0; first < sizes.length; first = end) {
    while (end < sizes.length && sizes[end] - sizes[first] <= tolerance) end++;
    while (ranks.length < end) ranks.push(first + 1 + end);
  }
  return ranks;
}

/** The chance that the ranks add up to at most `sum`, if a coin decides whether each counts. */
function exactTail(ranks: readonly number[], sum: number): number {
  const ways = new Float64Array(sum + 1);
  ways[0] = 1;
  for (const rank of ranks) for (let at = sum; at >= rank; at--) ways[at] += ways[at - rank];
  return ways.reduce((total, count) => total + count) / 2 ** ranks.length;
}

/**
 * Wilcoxon's test. `w` adds up the ranks of the positive differences, and `p` is two-sided. Differences
 * within `tolerance` of each other tie, and those within it of 0 are left out.
 */
export function signedRank(differences: readonly number[], tolerance: number): { w: number; p: number } {
  const kept = differences
    .filter((difference) => Math.abs(difference) > tolerance)
    .sort((one, other) => Math.abs(one) - Math.abs(other));
  const ranks = doubledRanks(kept.map(Math.abs), tolerance);
  const total = kept.length * (kept.length + 1);
  const positive = ranks.reduce((sum, rank, index) => sum + (kept[index] > 0 ? rank : 0), 0);
  const lower = Math.min(positive, total - positive);
  const deviation = Math.sqrt(ranks.reduce((sum, rank) => sum + rank ** 2, 0)) / 2;
  const tail =
    kept.length <= EXACT_SIZE ? exactTail(ranks, lower) : normalTail((total / 2 - lower) / deviation);
  return { w: positive / 2, p: Math.min(1, 2 * tail) };
}
