// The transposition table, in pairs of entries: one keeps the deepest result of late, and the other the newest.
// An entry is a check, a stamp, a score, and a word of move, depth and bounds.
import { ENTRY_BYTES } from '../alpha-beta/constants';
import { NEWS_ENTRIES, NEWS_FROM_DEPTH, PROVEN } from './constants';
import { isDecided } from './margins.as';

let entries: usize = 0;
let size = 0;
let stamp = 0;
let firstStamp = 1;

/** Deep entries are also listed here for other threads, with their whole key in the place of check and stamp. */
let news: usize = 0;
let newsCount = 0;

export function initTable(address: usize, entryCount: i32, newsAddress: usize): void {
  news = newsAddress;
  entries = address;
  size = entryCount;
}

/** Ages the entries, or else empties the table without touching it. */
export function nextSearch(keep: bool): void {
  stamp++;
  if (!keep) firstStamp = stamp;
}

function pairOf(key: i64): usize {
  return entries + ENTRY_BYTES * (i32(key) & (size - 2));
}

function holds(entry: usize, key: i64): bool {
  return load<i32>(entry) == i32(key >> 21) && load<i32>(entry, 4) >= firstStamp;
}

/** The entry's address, or 0. */
export function find(key: i64): usize {
  const pair = pairOf(key);
  return key < 0 ? 0 : holds(pair, key) ? pair : holds(pair + ENTRY_BYTES, key) ? pair + ENTRY_BYTES : 0;
}

export function scoreAt(entry: usize): i32 {
  return load<i32>(entry, 8);
}

export function boundsAt(entry: usize): i32 {
  return load<u8>(entry, 12);
}

export function depthAt(entry: usize): i32 {
  return load<u8>(entry, 13);
}

/** -1 if no move is known to be good. */
export function moveAt(entry: usize): i32 {
  return entry ? i32(load<u16>(entry, 14)) - 1 : -1;
}

function put(key: i64, score: i32, details: i32): void {
  const pair = pairOf(key);
  const depth = (details >> 8) & 0xff;
  let entry = find(key);
  if (!entry) entry = load<i32>(pair, 4) != stamp || depth >= depthAt(pair) ? pair : pair + ENTRY_BYTES;
  // What a much deeper search said of the same position is worth more than anything but a forced end.
  else if (depthAt(entry) > depth + 1 && depthAt(entry) != PROVEN && !isDecided(score)) return;
  store<i32>(entry, i32(key >> 21));
  store<i32>(entry, stamp, 4);
  store<i32>(entry, score, 8);
  store<i32>(entry, details, 12);
}

export function keep(key: i64, depth: i32, score: i32, bounds: i32, move: i32): void {
  if (key < 0) return;
  const details = ((move + 1) << 16) | (depth << 8) | bounds;
  put(key, score, details);
  if (!news || depth < NEWS_FROM_DEPTH || newsCount == NEWS_ENTRIES) return;
  const item = news + ENTRY_BYTES * newsCount++;
  store<i64>(item, key);
  store<i32>(item, score, 8);
  store<i32>(item, details, 12);
}

/** How many entries are listed. The list then starts afresh. */
export function takeNews(): i32 {
  const count = newsCount;
  newsCount = 0;
  return count;
}

/** Takes another thread's list, but for what is known more deeply here. */
export function hearNews(list: usize, count: i32): void {
  for (let item = list; item < list + ENTRY_BYTES * count; item += ENTRY_BYTES) {
    const known = find(load<i64>(item));
    if (!known || depthAt(known) < depthAt(item)) put(load<i64>(item), scoreAt(item), load<i32>(item, 12));
  }
}
