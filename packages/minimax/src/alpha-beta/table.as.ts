// The twin of table.fixture.ts. A slot is an address.
import { AT_LEAST, AT_MOST, ENTRY_BYTES } from './constants';

let entries: usize = 0;
let size = 0;
let stamp = 0;
let firstStamp = 1;

export function initTable(address: usize, entryCount: i32): void {
  entries = address;
  size = entryCount;
}

export function forget(): void {
  firstStamp = stamp + 1;
}

export function nextPass(): void {
  stamp++;
}

export function slotOf(key: i64, salt: i32): usize {
  return entries + ENTRY_BYTES * ((i32(key) + salt) & (size - 1));
}

export function moveAt(slot: usize, key: i64): i32 {
  return load<i32>(slot) == i32(key >> 21) && load<i32>(slot, 4) >= firstStamp
    ? i32(load<u16>(slot, 14))
    : -1;
}

export function scoreAt(slot: usize): i32 {
  return load<i32>(slot, 8);
}

export function settles(slot: usize, depth: i32, alpha: i32, beta: i32): bool {
  const details = i32(load<u16>(slot, 12));
  if (load<i32>(slot, 4) != stamp || details >> 2 != depth) return false;
  return (
    ((details & AT_LEAST) != 0 && scoreAt(slot) >= beta) ||
    ((details & AT_MOST) != 0 && scoreAt(slot) <= alpha)
  );
}

export function storeEntry(slot: usize, key: i64, depth: i32, score: i32, bounds: i32, move: i32): void {
  store<i32>(slot, i32(key >> 21));
  store<i32>(slot, stamp, 4);
  store<i32>(slot, score, 8);
  store<i32>(slot, (move << 16) | (depth << 2) | bounds, 12);
}
