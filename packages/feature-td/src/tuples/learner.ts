import type { Board } from '@x/core';
import { WEIGHT_SCALE } from './constants';
import type { Experience } from './experience';
import { kernelTables } from './kernel-tables';
import { checkModel, type TupleModel } from './layout';
import { compileLookups } from './lookups';
import { type ErrorWatcher, plainTables, type Tables } from './plain-tables';

/** The average reaches back over about this share of the batches so far. */
const AVERAGING_SPAN = 1 / 8;

export interface Learner<Model> {
  /** Moves the weights towards the targets of one batch of self-play. */
  learn(batch: readonly Experience[]): void;
  /** The weights for the next self-play. They are written into `room` if it is given, and else into a new array. */
  latest(room?: Int16Array): Model;
  /** An average of recent weights, which has less noise and so plays better. */
  averaged(): Model;
  state(): TupleLearnerState;
}

export type TupleLearner = Learner<TupleModel>;

export interface TupleLearnerState {
  entries: Float32Array;
  averages: Float32Array;
  batches: number;
}

export interface TupleLearnerOptions {
  /** The size of a first step, summed over the look-ups as a length. */
  rate: number;
  /** How many batches the model has already learned from. */
  earlierBatches?: number;
  /** From a learner with the same model and options, which this one then carries on exactly. */
  state?: TupleLearnerState;
  /** Runs the TypeScript twin of the kernel, which gives the same bits. */
  plain?: boolean;
}

/** With the place in the batch that the records had. */
export type BatchWatcher = (job: number, ...lent: Parameters<ErrorWatcher>) => void;

/** Trains `tables`, which start from the model's weights, given in `scale`ths. `rate` is that of one weight. */
export function learnerOver<Model extends { weights: Int16Array }>(
  tables: Tables,
  model: Model,
  scale: number,
  { rate, earlierBatches = 0, state }: TupleLearnerOptions,
  watch?: BatchWatcher,
): Learner<Model> {
  const entries = tables.entries();
  let batches = state?.batches ?? 0;
  if (state) {
    entries.set(state.entries);
    tables.averages().set(state.averages);
  } else model.weights.forEach((weight, index) => (entries[2 * index] = weight / scale));
  tables.publish(state ? 0 : 1);

  /** A model keeps no step sizes, and fresh ones would shake it apart. So one batch stands in for all the earlier ones. */
  function recoverStepSizes(batch: readonly Experience[]): void {
    for (const { records } of batch) tables.learn(records, 0);
    for (let index = 1; index < entries.length; index += 2) entries[index] *= earlierBatches;
  }

  return {
    learn(batch) {
      if (batches++ === 0 && earlierBatches > 0) recoverStepSizes(batch);
      batch.forEach(({ records }, job) => tables.learn(records, rate, (errors) => watch?.(job, errors)));
      tables.publish(Math.min(1, 1 / (AVERAGING_SPAN * (earlierBatches + batches))));
    },
    latest(room = new Int16Array(model.weights.length)) {
      room.set(tables.latest());
      // Self-play tells new weights from those that it holds by their array, so each call gives a view of its own.
      return { ...model, weights: room.subarray() };
    },
    averaged: () => ({ ...model, weights: tables.averaged() }),
    state: () => ({ entries: entries.slice(), averages: tables.averages().slice(), batches }),
  };
}

export function watchedLearner(
  board: Board,
  model: TupleModel,
  options: TupleLearnerOptions,
  watch?: BatchWatcher,
): TupleLearner {
  checkModel(board, model);
  const lookups = compileLookups(board, model.layout);
  const tables = (options.plain ? plainTables : kernelTables)(lookups, model.weights.length);
  return learnerOver(
    tables,
    model,
    WEIGHT_SCALE,
    {
      ...options,
      rate: options.rate / Math.sqrt(lookups.count),
    },
    watch,
  );
}

export const createTupleLearner = (
  board: Board,
  model: TupleModel,
  options: TupleLearnerOptions,
): TupleLearner => watchedLearner(board, model, options);
