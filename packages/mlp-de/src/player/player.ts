import type { Position } from '@x/core';
import type { Pairing } from './round-robin';

export interface Lesson {
  /** Positions to learn from. */
  examples: number;
  /** With 0 the network is only measured, on games that do not depend on it. */
  rate: number;
  /** `squared`: tanh outputs chase 0.9 for the teacher's move and 0 for the others. `softmax`: they compete. */
  loss: 'squared' | 'softmax';
  seed: number;
}

export interface LessonResult {
  weights: Float32Array;
  /** The mean squared distance from the teacher's choice. */
  error: number;
  games: number;
}

/** Networks at play, on padded weights: the part that exists both plain and as a kernel. */
export interface Pupil {
  load(networks: readonly Float32Array[]): void;
  /** The first network's liking for each legal move, in the order of `moves`. */
  scoreMoves(position: Position): number[];
  /** Two results a pairing, each for `a`. */
  playPairings(pairings: readonly Pairing[]): number[];
  /** Teaches the first network the teacher's moves, as they play together. */
  imitate(lesson: Lesson): LessonResult;
}
