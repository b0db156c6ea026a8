// The twin of plain-tables.ts. Each weight is followed by the sum of its squared errors.
import { PRIOR_SQUARES, WEIGHT_SCALE } from './constants';
import { boardBytes, entryOf, lookupCount, refresh, squash } from './lookups.as';

export { initLookups, lookupBytes } from './lookups.as';

export function learn(tables: usize, records: usize, end: usize, rate: f64): void {
  const count = lookupCount;
  for (let record = records; record < end; record += boardBytes + 8) {
    const set = tables + 8 * refresh(record, load<u8>(record + boardBytes, 4));
    let sum: f32 = 0;
    for (let lookup = 0; lookup < count; lookup++) sum += load<f32>(set + 8 * entryOf(lookup));
    const error = f64(load<f32>(record + boardBytes)) - squash(sum);
    const square = f32(error * error);
    const step = f32(rate * error);
    for (let lookup = 0; lookup < count; lookup++) {
      const entry = set + 8 * entryOf(lookup);
      const squares = load<f32>(entry, 4) + square;
      store<f32>(entry, squares, 4);
      store<f32>(entry, load<f32>(entry) + step / sqrt<f32>(squares + f32(PRIOR_SQUARES)));
    }
  }
}

function storeRounded(out: usize, weights: v128): void {
  const whole = i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(weights, f32x4.splat(f32(WEIGHT_SCALE)))));
  v128.store64_lane(out, i16x8.narrow_i32x4_s(whole, whole), 0);
}

/** Works on four weights at a time, so every array needs room for three more. */
export function publish(
  tables: usize,
  averages: usize,
  count: i32,
  share: f32,
  latest: usize,
  averaged: usize,
): void {
  for (let index = 0; index < count; index += 4) {
    const weights = v128.shuffle<f32>(
      v128.load(tables + 8 * index),
      v128.load(tables + 8 * index, 16),
      0,
      2,
      4,
      6,
    );
    const before = v128.load(averages + 4 * index);
    const mean = f32x4.add(before, f32x4.mul(f32x4.splat(share), f32x4.sub(weights, before)));
    v128.store(averages + 4 * index, mean);
    storeRounded(latest + 2 * index, weights);
    storeRounded(averaged + 2 * index, mean);
  }
}
