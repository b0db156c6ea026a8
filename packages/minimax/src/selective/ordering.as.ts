// A list is `count` moves, then their ranks, then their scores at a glance.
import { setWord, wordAt } from '@x/core/assembly/words.as';
import { HISTORY_LIMIT, MAX_PLY, UNKNOWN } from './constants';

let moveRange = 0;
let history: usize = 0;
let killers: usize = 0;

export function orderingBytes(range: i32): i32 {
  return 4 * (2 * range + MAX_PLY + 1);
}

export function initOrdering(heap: usize, range: i32): void {
  moveRange = range;
  history = heap;
  killers = history + 8 * range;
}

export function forgetOrdering(): void {
  memory.fill(history, 0, orderingBytes(moveRange));
}

/** How often the move has caused cut-offs of late, within `HISTORY_LIMIT` of 0. The ply's last such move tops all. */
export function meritOf(move: i32, side: i32, ply: i32): i32 {
  return move + 1 == wordAt(killers, ply) ? HISTORY_LIMIT + 1 : wordAt(history, side * moveRange + move);
}

export function reward(move: i32, side: i32, amount: i32): void {
  const index = side * moveRange + move;
  const old = wordAt(history, index);
  setWord(history, index, old + amount - (old * abs(amount)) / HISTORY_LIMIT);
}

function rewardAt(depth: i32): i32 {
  return min(32 * depth * depth, HISTORY_LIMIT >> 3);
}

export function noteFailure(move: i32, side: i32, depth: i32): void {
  reward(move, side, -(rewardAt(depth) >> 2));
}

export function noteCutOff(move: i32, side: i32, depth: i32, ply: i32): void {
  reward(move, side, rewardAt(depth));
  setWord(killers, ply, move + 1);
}

/** The place of the highest rank, which is struck out, or -1 when all are. */
export function takeBest(ranks: usize, count: i32): i32 {
  let best = -1;
  let bestRank = UNKNOWN;
  for (let index = 0; index < count; index++) {
    const rank = wordAt(ranks, index);
    best = select(index, best, rank > bestRank);
    bestRank = max(rank, bestRank);
  }
  if (best >= 0) setWord(ranks, best, UNKNOWN);
  return best;
}
