import { PRIOR_SQUARES, WEIGHT_SCALE } from './constants';
import { forEachRecord, squash } from './experience';
import { Indexes, type Lookups } from './lookups';

const single = Math.fround;

/** Is lent records that hold their errors in the place of their targets. */
export type ErrorWatcher = (records: Uint8Array) => void;

/** Weights in training: the part of the learner that exists both plain and as a kernel. */
export interface Tables {
  /** Each weight, followed by the sum of the squared errors that it has shared in. */
  entries(): Float32Array;
  averages(): Float32Array;
  /** One step of AdaGrad for each record, so a rare pattern learns fast and a common one settles. */
  learn(records: Uint8Array, rate: number, watch?: ErrorWatcher): void;
  /** Moves a running average `share` of the way to the weights, and rounds both. */
  publish(share: number): void;
  /** The next `publish` overwrites it. */
  latest(): Int16Array;
  averaged(): Int16Array;
}

/** Halves go to the even number. If they all went up, a sum of hundreds of weights would favour the side to move. */
export const nearest = (value: number): number =>
  Math.abs(value % 1) === 0.5 ? 2 * Math.round(value / 2) : Math.round(value);

const rounded = (weight: number, scale: number): number =>
  nearest(Math.max(-32768, Math.min(32767, weight * scale)));

export function publishing(entries: Float32Array, scale: number): Omit<Tables, 'learn'> {
  const averages = new Float32Array(entries.length / 2);
  const latest = new Int16Array(averages.length);
  return {
    entries: () => entries,
    averages: () => averages,
    publish(share) {
      for (let index = 0; index < averages.length; index++) {
        averages[index] += single(single(share) * single(entries[2 * index] - averages[index]));
        latest[index] = rounded(entries[2 * index], scale);
      }
    },
    latest: () => latest,
    averaged: () => Int16Array.from(averages, (weight) => rounded(weight, scale)),
  };
}

export function plainTables(lookups: Lookups, weightCount: number): Tables {
  const { count, cellCount, tableStarts } = lookups;
  const indexes = new Indexes(lookups);
  const entries = new Float32Array(2 * weightCount);
  const places = new Int32Array(count);

  function learnOne(cells: Uint8Array, turn: number, target: number, rate: number): number {
    const set = indexes.refresh(cells, turn);
    let sum = 0;
    for (let lookup = 0; lookup < count; lookup++) {
      places[lookup] = 2 * (set + tableStarts[lookup] + indexes.current[lookup]);
      sum = single(sum + entries[places[lookup]]);
    }
    const error = target - squash(sum);
    for (const place of places) {
      entries[place + 1] += single(error * error);
      entries[place] += single(
        single(rate * error) / single(Math.sqrt(single(entries[place + 1] + PRIOR_SQUARES))),
      );
    }
    return error;
  }

  return {
    ...publishing(entries, WEIGHT_SCALE),
    learn(records, rate, watch) {
      const errors = records.slice();
      const view = new DataView(errors.buffer);
      forEachRecord(errors, cellCount, (cells, turn, target) =>
        view.setFloat32(cells.byteOffset + cells.length, learnOne(cells, turn, target, rate), true),
      );
      watch?.(errors);
    },
  };
}
