// The twin of plain-tables.ts. Each weight is followed by the sum of its squared errors.
import { PRIOR_SQUARES, WEIGHT_SCALE } from './constants';
import { boardBytes, current, lookupCount, refresh, squash, tableStarts } from './lookups.as';

export { initLookups, lookupBytes } from './lookups.as';

/** The address of the entry that each look-up reads in the present position. */
let places: usize = 0;
/** Look-ups this many bytes apart in `places` never read the same table. */
let stride: usize = 0;

export function initLearner(address: usize, lookupsApart: i32): void {
  places = address;
  stride = 4 * lookupsApart;
}

function findPlaces(set: usize): void {
  for (let lookup = 0; lookup < lookupCount; lookup += 4) {
    const entries = i32x4.add(v128.load(tableStarts + 4 * lookup), v128.load16x4_u(current + 2 * lookup));
    v128.store(places + 4 * lookup, i32x4.add(i32x4.splat(i32(set)), i32x4.shl(entries, 3)));
  }
}

function updateOne(entry: usize, square: f32, step: f32): void {
  const squares = load<f32>(entry, 4) + square;
  store<f32>(entry, squares, 4);
  store<f32>(entry, load<f32>(entry) + step / sqrt<f32>(squares + f32(PRIOR_SQUARES)));
}

/** The four entries must differ, or one update would overwrite another. */
function updateFour(a: usize, b: usize, c: usize, d: usize, square: v128, step: v128): void {
  const ab = v128.load64_lane(b, v128.load64_zero(a), 1);
  const cd = v128.load64_lane(d, v128.load64_zero(c), 1);
  const squares = f32x4.add(v128.shuffle<f32>(ab, cd, 1, 3, 5, 7), square);
  const change = f32x4.div(step, f32x4.sqrt(f32x4.add(squares, f32x4.splat(f32(PRIOR_SQUARES)))));
  const weights = f32x4.add(v128.shuffle<f32>(ab, cd, 0, 2, 4, 6), change);
  const low = v128.shuffle<f32>(weights, squares, 0, 4, 1, 5);
  const high = v128.shuffle<f32>(weights, squares, 2, 6, 3, 7);
  v128.store64_lane(a, low, 0);
  v128.store64_lane(b, low, 1);
  v128.store64_lane(c, high, 0);
  v128.store64_lane(d, high, 1);
}

/** Leaves each record's error in the place of its target. */
export function learn(tables: usize, records: usize, end: usize, rate: f64): void {
  const first = places;
  const last = first + 4 * lookupCount;
  const apart = stride;
  for (let record = records; record < end; record += boardBytes + 8) {
    findPlaces(tables + 8 * refresh(record, load<u8>(record + boardBytes, 4)));
    let sum: f32 = 0;
    for (let at = first; at < last; at += 4) sum += load<f32>(load<usize>(at));
    const error = f64(load<f32>(record + boardBytes)) - squash(sum);
    store<f32>(record + boardBytes, f32(error));
    const square = f32(error * error);
    const step = f32(rate * error);
    for (let at = first; at < first + apart; at += 4) {
      updateFour(
        load<usize>(at),
        load<usize>(at + apart),
        load<usize>(at + 2 * apart),
        load<usize>(at + 3 * apart),
        f32x4.splat(square),
        f32x4.splat(step),
      );
    }
    for (let at = first + 4 * apart; at < last; at += 4) updateOne(load<usize>(at), square, step);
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
