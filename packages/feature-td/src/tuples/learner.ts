import type { Board } from '@x/core';
import { WEIGHT_SCALE } from './constants';
import type { Experience } from './experience';
import { kernelTables } from './kernel-tables';
import { checkModel, type TupleModel } from './layout';
import { compileLookups } from './lookups';
import { plainTables } from './plain-tables';

/** The average reaches back over about this share of the batches so far. */
const AVERAGING_SPAN = 1 / 8;

export interface TupleLearner {
  /** Moves the weights towards the targets of one batch of self-play. */
  learn(batch: readonly Experience[]): void;
  /** The weights for the next self-play. */
  latest(): TupleModel;
  /** An average of recent weights, which has less noise and so plays better. */
  averaged(): TupleModel;
}

export interface TupleLearnerOptions {
  /** The size of a first step, summed over the look-ups as a length. */
  rate: number;
  /** How many batches the model has already learned from. */
  earlierBatches?: number;
  /** Runs the TypeScript twin of the kernel, which gives the same bits. */
  plain?: boolean;
}

export function createTupleLearner(
  board: Board,
  model: TupleModel,
  { rate, earlierBatches = 0, plain = false }: TupleLearnerOptions,
): TupleLearner {
  checkModel(board, model);
  const { layout, weights } = model;
  const lookups = compileLookups(board, layout);
  const tables = (plain ? plainTables : kernelTables)(lookups, weights.length);
  const entries = tables.entries();
  let batches = 0;
  weights.forEach((weight, index) => (entries[2 * index] = weight / WEIGHT_SCALE));
  tables.publish(1);

  /** A model keeps no step sizes, and fresh ones would shake it apart. So one batch stands in for all the earlier ones. */
  function recoverStepSizes(batch: readonly Experience[]): void {
    for (const { records } of batch) tables.learn(records, 0);
    for (let index = 1; index < entries.length; index += 2) entries[index] *= earlierBatches;
  }

  return {
    learn(batch) {
      if (batches++ === 0 && earlierBatches > 0) recoverStepSizes(batch);
      for (const { records } of batch) tables.learn(records, rate / Math.sqrt(lookups.count));
      tables.publish(Math.min(1, 1 / (AVERAGING_SPAN * (earlierBatches + batches))));
    },
    latest: () => ({ layout, weights: tables.latest() }),
    averaged: () => ({ layout, weights: tables.averaged() }),
  };
}
