import type { Random } from '@x/core';

interface Level {
  /** Always searched in full. */
  depth: number;
  /** Deeper searches go on until this many positions have been seen. */
  nodes: number;
  /** The chance of passing over the best move for the next best, and again over that one. */
  slip: number;
}

export const LEVELS: readonly Level[] = [
  { depth: 1, nodes: 0, slip: 0.65 },
  { depth: 1, nodes: 0, slip: 0.35 },
  { depth: 2, nodes: 0, slip: 0.3 },
  { depth: 2, nodes: 0, slip: 0 },
  { depth: 3, nodes: 0, slip: 0 },
  { depth: 4, nodes: 1500, slip: 0 },
  { depth: 4, nodes: 7000, slip: 0 },
  { depth: 4, nodes: 30_000, slip: 0 },
  { depth: 4, nodes: 120_000, slip: 0 },
  { depth: 4, nodes: 500_000, slip: 0 },
];

/**
 * A beginner's choice, as an index into `scores`: short-sighted, and often content with a move that
 * looks nearly as good. It never misses a win that it can see, nor walks into a loss that it can.
 */
export function beginnersChoice(
  scores: readonly number[],
  isDecided: (score: number) => boolean,
  slip: number,
  random: Random,
): number {
  const ranked = [...scores.keys()].sort((a, b) => scores[b] - scores[a]);
  const plausible = isDecided(scores[ranked[0]]) ? 1 : scores.filter((score) => !isDecided(score)).length;
  // The worst third of the moves look bad even to a beginner.
  const reach = Math.ceil((2 * plausible) / 3);
  let rank = 0;
  while (rank + 1 < reach && random.float() < slip) rank++;
  return ranked[rank];
}
