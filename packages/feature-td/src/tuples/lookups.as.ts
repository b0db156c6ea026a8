// The twin of `Indexes` in lookups.ts.
import { setWord, wordAt } from '@x/core/assembly/words.as';
import { SECOND_SIDE_BIT } from './constants';

export let lookupCount = 0;
export let tableStarts: usize = 0;
export let current: usize = 0;
export let boardBytes = 0;
let cellCount = 0;
let stateCount = 0;
let rowBytes = 0;
let rows: usize = 0;
let secondSet = 0;
let pieces: usize = 0;
let stageStarts: usize = 0;
let few = 0;
/** For each turn, the count of pieces last seen. */
let counts: usize = 0;
/** For each turn, the cells last seen and then their indexes. */
let heap: usize = 0;
/** For each changed cell, the address of the row to add and of the row to take away. */
let changes: usize = 0;

export function lookupBytes(cells: i32, width: i32): i32 {
  return 2 * (cells + 16 + 2 * width) + 8 * cells + 8;
}

export function initLookups(
  address: usize,
  count: i32,
  width: i32,
  cells: i32,
  states: i32,
  rowTable: usize,
  tables: usize,
  second: i32,
  piecesByState: usize,
  stages: usize,
  fewPieces: i32,
): void {
  heap = address;
  lookupCount = count;
  rowBytes = 2 * width;
  cellCount = cells;
  stateCount = states;
  boardBytes = (cells + 15) & ~15;
  changes = heap + 2 * (boardBytes + rowBytes);
  rows = rowTable;
  tableStarts = tables;
  secondSet = second;
  pieces = piecesByState;
  stageStarts = stages;
  few = fewPieces;
  counts = changes + 8 * cells;
  for (let turn = 0; turn < 2; turn++) {
    setWord(counts, turn, cells * wordAt(pieces, 0));
    const indexes = heap + turn * (boardBytes + rowBytes) + boardBytes;
    for (let cell = 0; cell < cells; cell++) {
      const row = rows + (turn * cells + cell) * states * rowBytes;
      for (let at = 0; at < rowBytes; at += 16)
        v128.store(indexes + at, i16x8.add(v128.load(indexes + at), v128.load(row + at)));
    }
  }
}

/** Four vectors of indexes stay in registers while every change passes over them. */
function applyChanges(indexes: usize, end: usize): void {
  const first = changes;
  for (let at: usize = 0, width: usize = rowBytes; at < width; at += 64) {
    let a = v128.load(indexes + at);
    let b = v128.load(indexes + at, 16);
    let c = v128.load(indexes + at, 32);
    let d = v128.load(indexes + at, 48);
    for (let change = first; change < end; change += 8) {
      const added = load<usize>(change) + at;
      const removed = load<usize>(change, 4) + at;
      a = i16x8.add(a, i16x8.sub(v128.load(added), v128.load(removed)));
      b = i16x8.add(b, i16x8.sub(v128.load(added, 16), v128.load(removed, 16)));
      c = i16x8.add(c, i16x8.sub(v128.load(added, 32), v128.load(removed, 32)));
      d = i16x8.add(d, i16x8.sub(v128.load(added, 48), v128.load(removed, 48)));
    }
    v128.store(indexes + at, a);
    v128.store(indexes + at, b, 16);
    v128.store(indexes + at, c, 32);
    v128.store(indexes + at, d, 48);
  }
}

export function refresh(cells: usize, turn: i32): i32 {
  const width = rowBytes;
  const seen = heap + turn * (boardBytes + width);
  const indexes = seen + boardBytes;
  const firstRow = rows + turn * cellCount * stateCount * width;
  let end = changes;
  let count = wordAt(counts, turn);
  for (let offset = 0; offset < boardBytes; offset += 16) {
    const now = v128.load(cells + offset);
    for (
      let changed = i8x16.bitmask(i8x16.ne(now, v128.load(seen + offset)));
      changed;
      changed &= changed - 1
    ) {
      const cell = offset + ctz(changed);
      const added = i32(load<u8>(cells + cell));
      const removed = i32(load<u8>(seen + cell));
      store<usize>(end, firstRow + (cell * stateCount + added) * width);
      store<usize>(end, firstRow + (cell * stateCount + removed) * width, 4);
      count += wordAt(pieces, added) - wordAt(pieces, removed);
      end += 8;
    }
    v128.store(seen + offset, now);
  }
  applyChanges(indexes, end);
  current = indexes;
  setWord(counts, turn, count);
  const first = count & 0xffff;
  const second = count >> SECOND_SIDE_BIT;
  const isFew = min(first, second) <= few && max(first, second) > 2 * few;
  return wordAt(stageStarts, isFew ? cellCount + 1 : first + second) + turn * secondSet;
}

/** Turns a sum of weights into an expected result, with no function that differs between engines. */
export function squash(sum: f64): f64 {
  return abs(sum) == Infinity ? copysign<f64>(1, sum) : sum / sqrt(1 + sum * sum);
}
