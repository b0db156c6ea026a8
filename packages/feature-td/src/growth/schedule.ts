import type { Board } from '@x/core';
import { stageCount, type TupleLayout, type TupleModel, weightCount } from '../tuples/layout';

/** How many shapes are tried at a time, on the errors of how many positions. */
export const AUDIT = { candidates: 40, positions: 250_000, seed: -7 };
/** One growth adds at most these shares to the weights and to the tuples, in tables of this size. */
export const TUPLE_GROWTH = { weights: 0.5, tuples: 0.4, maxTable: 20_000, leastRoom: 0.1 };
/** Tables grow as the cube root of their look-ups in training, so each weight is seen ever more often. */
const WEIGHTS_PER_ROOT = 1400;
/** A small board's tables are soon full, and would otherwise try to grow at every step. */
const WAIT = { positions: 150_000, factor: 1.5 };

type Kind = 'few' | 'stages' | 'tuples';

/** What a pattern is worth in points changes much as a game goes on, and what it says of the winner far less. */
const FOR_MARGINS: Kind[] = ['stages', 'tuples'];
const FOR_RESULTS: Kind[] = ['tuples', 'tuples', 'tuples', 'tuples', 'stages'];

export type Growth = NonNullable<TupleModel['growth']>;

export function nextKind({ times }: Growth, learnsMargins: boolean): Kind {
  const order = learnsMargins ? FOR_MARGINS : FOR_RESULTS;
  return times === 0 ? 'few' : order[(times - 1) % order.length];
}

/** About how many weights there will be. The stage for few pieces counts for nothing, since it stays nearly empty. */
export function weightsAfter(kind: Kind, layout: TupleLayout): number {
  const cuts = 1 + (layout.stages?.from.length ?? 0);
  const factor = { few: 0, tuples: 1 + TUPLE_GROWTH.weights, stages: 1 + cuts / stageCount(layout) }[kind];
  return factor * weightCount(layout);
}

/** Whether enough positions have been seen to fill so many weights. */
export function hasEarned(
  board: Board,
  { tuples }: TupleLayout,
  { positions, times }: Growth,
  weights: number,
): boolean {
  let wait = WAIT.positions;
  for (let time = 0; time < times && wait <= positions; time++) wait *= WAIT.factor;
  const root = weights / WEIGHTS_PER_ROOT;
  return positions >= wait && positions * tuples.length * board.symmetries.length >= root * root * root;
}
