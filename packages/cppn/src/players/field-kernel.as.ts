// Patterns and substrates. Every piece adds a stamp of weights to the field of sums around it.
// A seat holds each view's cells, field and line sums or levels, and then the output weights and the stamps.
// The twin is plain-judge.fixture.ts.
import { moves } from '@x/core/assembly/rules.as';
import { wordAt } from '@x/core/assembly/words.as';
import { cellBytes, currentView, firstChange, listChanges, viewCount } from './changes.as';
import { LEVEL_SHIFT, READOUT_SHIFT, SATURATION, UNIT } from './constants';

export { initChanges, initOpenSquares } from './changes.as';

let seat: usize = 0;
/** For each view: each cell's place and stamp, and then each state's gain, stamp and level, as words. */
let tables: usize = 0;
let targets: usize = 0;
let list: usize = 0;
let cellCount = 0;
let tableBytes = 0;
let fieldBytes = 0;
let rowBytes = 0;
let radius = 0;
let viewBytes = 0;
/** From a kind's stamp to that of its lines, or 0 if there are none. */
let toLines = 0;
/** Whether a substrate's hidden node counts by the level of the piece on its square. */
let isGated = false;

export function init(
  viewTables: usize,
  targetCells: usize,
  moveList: usize,
  cells: i32,
  states: i32,
  rows: i32,
  bytesInRow: i32,
  reach: i32,
  lineStamps: i32,
  gated: bool,
): void {
  tables = viewTables;
  targets = targetCells;
  list = moveList;
  cellCount = cells;
  tableBytes = 8 * cells + 12 * states;
  rowBytes = bytesInRow;
  fieldBytes = rows * rowBytes;
  radius = reach;
  toLines = lineStamps;
  isGated = gated;
  viewBytes = cellBytes + (toLines ? 5 : gated ? 2 : 1) * fieldBytes;
}

export function use(address: usize): void {
  seat = address;
}

function outputWeights(): usize {
  return seat + viewCount * viewBytes;
}

/** Each square has four sums side by side, one for each line through it. */
function addLine(sum: usize, stamp: usize, gain: i32, down: i32, across: i32): void {
  const stampStep = down * ((8 * radius + 16) & ~15) + 4 * across;
  const sumStep = 4 * (down * rowBytes + 4 * across);
  let from = stamp - radius * stampStep;
  for (let at = sum - radius * sumStep, left = 2 * radius + 1; left; left--, at += sumStep, from += stampStep)
    store<i32>(at, load<i32>(at) + gain * load<i32>(from));
}

function addScaled(sums: usize, weights: usize, gains: v128): void {
  v128.store(sums, i32x4.add(v128.load(sums), i32x4.mul(v128.load(weights), gains)));
}

function addStamp(field: usize, place: i32, stamp: usize, gain: i32): void {
  if (toLines) {
    const sums = field + fieldBytes + 4 * place;
    const centre = stamp + toLines + radius * (((8 * radius + 16) & ~15) + 4);
    addLine(sums, centre, gain, 0, 1);
    addLine(sums + 4, centre, gain, 1, 0);
    addLine(sums + 8, centre, gain, 1, 1);
    addLine(sums + 12, centre, gain, 1, -1);
  }
  const corner = field + place - radius * (rowBytes + 4);
  const gains = i32x4.splat(gain);
  const side = 2 * radius + 1;
  const step = rowBytes;
  const end = corner + side * step;
  // A stamp's row fits one vector up to a radius of 1, and a substrate spends most of its time here.
  if (side <= 4) {
    for (let at = corner, from = stamp; at < end; at += step, from += 16)
      inline.always(addScaled(at, from, gains));
    return;
  }
  for (let row = corner, from = stamp; row < end; row += step) {
    for (let at = row, rowEnd = row + 4 * side; at < rowEnd; at += 16, from += 16)
      inline.always(addScaled(at, from, gains));
  }
}

/** The view's field, brought up to date. */
function refresh(view: i32): usize {
  const seen = seat + view * viewBytes;
  const field = seen + cellBytes;
  const table = tables + view * tableBytes;
  const states = table + 8 * cellCount;
  const stamps = outputWeights() + fieldBytes;
  for (let change = firstChange(), end = listChanges(seen); change < end; change += 4) {
    const cell = table + 8 * load<u16>(change);
    const before = states + 12 * load<u8>(change, 2);
    const after = states + 12 * load<u8>(change, 3);
    const place = wordAt(cell, 0);
    const own = stamps + wordAt(cell, 1);
    if (isGated) store<i32>(field + fieldBytes + place, wordAt(after, 2));
    let gain = wordAt(after, 0);
    if (wordAt(before, 1) == wordAt(after, 1)) gain -= wordAt(before, 0);
    else if (wordAt(before, 0)) addStamp(field, place, own + wordAt(before, 1), -wordAt(before, 0));
    if (gain) addStamp(field, place, own + wordAt(after, 1), gain);
  }
  return field;
}

function placeOf(view: i32, cell: i32): i32 {
  return wordAt(tables + view * tableBytes, 2 * cell);
}

/** The patterns' sum on a move's square, plus the fourth power of each line's. */
function worthIn(field: usize, view: i32, move: i32): f32 {
  const place = placeOf(view, max(0, wordAt(targets, move)));
  const sum = f32(load<i32>(field + place)) * (1 / f32(UNIT));
  if (!toLines) return sum;
  const lines = f32x4.mul(
    f32x4.convert_i32x4_s(v128.load(field + fieldBytes + 4 * place)),
    f32x4.splat(1 / f32(UNIT)),
  );
  const squares = f32x4.mul(lines, lines);
  const powers = f32x4.mul(squares, squares);
  const pairs = f32x4.add(powers, v128.shuffle<f32>(powers, powers, 1, 0, 3, 2));
  return sum + (f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 2));
}

export function worth(move: i32): f32 {
  const view = currentView();
  return worthIn(refresh(view), view, move);
}

export function choose(): i32 {
  const view = currentView();
  const field = refresh(view);
  let best = 0;
  let most: f32 = -Infinity;
  for (let index = 0, count = moves(list); index < count; index++) {
    const sum = inline.always(worthIn(field, view, wordAt(list, index)));
    best = select(wordAt(list, index), best, sum > most);
    most = select(sum, most, sum > most);
  }
  return best;
}

/** The patterns' sums under the mover's pieces, less those under the other side's. */
export function evaluatePatterns(): f32 {
  const view = currentView();
  const field = refresh(view);
  const states = tables + view * tableBytes + 8 * cellCount;
  let total: i64 = 0;
  for (let cell = 0; cell < cellCount; cell++) {
    const level = wordAt(states + 12 * load<u8>(field - cellBytes + cell), 2);
    total += i64(level) * i64(load<i32>(field + placeOf(view, cell)));
  }
  return f32(view ? -total : total) / f32(SATURATION) / 4;
}

export function evaluateSubstrate(): f32 {
  const view = currentView();
  const field = refresh(view);
  const weights = outputWeights();
  let totals = i32x4.splat(0);
  for (let at = radius * rowBytes, end = fieldBytes - at; at < end; at += 16) {
    const hidden = i32x4.max_s(
      i32x4.min_s(v128.load(field + at), i32x4.splat(SATURATION)),
      i32x4.splat(-SATURATION),
    );
    let say = i32x4.shr_s(i32x4.mul(hidden, v128.load(weights + at)), READOUT_SHIFT);
    if (isGated) say = i32x4.shr_s(i32x4.mul(say, v128.load(field + fieldBytes + at)), LEVEL_SHIFT);
    totals = i32x4.add(totals, say);
  }
  const pairs = i32x4.add(totals, v128.shuffle<i32>(totals, totals, 2, 3, 0, 1));
  const total = i32x4.extract_lane(pairs, 0) + i32x4.extract_lane(pairs, 1);
  return f32(view ? -total : total) / f32(SATURATION);
}
