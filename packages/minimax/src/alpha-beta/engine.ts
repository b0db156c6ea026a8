import { ENTRY_BYTES, MAX_DEPTH, WIN } from './constants';

export interface Pass {
  /** The root's moves, in the order to try them. */
  moves: readonly number[];
  depth: number;
  /** Gives every root move its exact score, not only the best. */
  scoreAll?: boolean;
  maxNodes: number;
  /** On the clock of `performance.now`. */
  deadline: number;
}

export interface PassResult {
  /** For the side to move. Shorter than `moves` if the budget ran out. */
  scores: number[];
  /** Starts with the best of the moves that were scored. */
  line: number[];
  /** Since `load`. */
  nodes: number;
  /** Some line was cut off before the end of the game. */
  reachedHorizon: boolean;
}

export interface EngineOptions {
  tableEntries: number;
  /** Tries every move, scores an end by its margin and the horizon as 0. */
  solving: boolean;
}

/** The largest power of two that fits. */
export const entriesIn = (megabytes: number): number =>
  2 ** (31 - Math.clz32((megabytes * 2 ** 20) / ENTRY_BYTES));

const float = new Float32Array(1);
const bits = new Int32Array(float.buffer);

export const isDecided = (score: number): boolean => Math.abs(score) >= WIN - MAX_DEPTH;

/**
 * A score is an evaluation's bits, as an integer in the same order. So a window of width one suits evaluators of any
 * scale, and negation still works.
 */
export function valueOf(score: number): number {
  if (isDecided(score)) return score * Infinity;
  bits[0] = Math.abs(score);
  return score < 0 ? -float[0] : float[0];
}
