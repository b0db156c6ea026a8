// The twin of `Indexes` in lookups.ts.

export let lookupCount = 0;
export let tableStarts: usize = 0;
export let current: usize = 0;
export let boardBytes = 0;
let cellCount = 0;
let stateCount = 0;
let rowBytes = 0;
let rows: usize = 0;
let secondSet = 0;
/** For each turn, the cells last seen and then their indexes. */
let heap: usize = 0;

export function lookupBytes(cells: i32, width: i32): i32 {
  return 2 * (cells + 16 + 2 * width);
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
): void {
  heap = address;
  lookupCount = count;
  rowBytes = 2 * width;
  cellCount = cells;
  stateCount = states;
  boardBytes = (cells + 15) & ~15;
  rows = rowTable;
  tableStarts = tables;
  secondSet = second;
  for (let turn = 0; turn < 2; turn++) {
    const indexes = heap + turn * (boardBytes + rowBytes) + boardBytes;
    for (let cell = 0; cell < cells; cell++) {
      const row = rows + (turn * cells + cell) * states * rowBytes;
      for (let at = 0; at < rowBytes; at += 16)
        v128.store(indexes + at, i16x8.add(v128.load(indexes + at), v128.load(row + at)));
    }
  }
}

export function refresh(cells: usize, turn: i32): i32 {
  const width = rowBytes;
  const seen = heap + turn * (boardBytes + width);
  const indexes = seen + boardBytes;
  const firstRow = rows + turn * cellCount * stateCount * width;
  for (let offset = 0; offset < boardBytes; offset += 16) {
    const now = v128.load(cells + offset);
    for (
      let changed = i8x16.bitmask(i8x16.ne(now, v128.load(seen + offset)));
      changed;
      changed &= changed - 1
    ) {
      const cell = offset + ctz(changed);
      const added = firstRow + (cell * stateCount + load<u8>(cells + cell)) * width;
      const removed = firstRow + (cell * stateCount + load<u8>(seen + cell)) * width;
      for (let at = 0; at < width; at += 16) {
        v128.store(
          indexes + at,
          i16x8.add(v128.load(indexes + at), i16x8.sub(v128.load(added + at), v128.load(removed + at))),
        );
      }
    }
    v128.store(seen + offset, now);
  }
  current = indexes;
  return turn * secondSet;
}

/** Turns a sum of weights into an expected result, with no function that differs between engines. */
export function squash(sum: f64): f64 {
  return abs(sum) == Infinity ? copysign<f64>(1, sum) : sum / sqrt(1 + sum * sum);
}
