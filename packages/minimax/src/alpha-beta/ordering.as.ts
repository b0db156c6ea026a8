// The twin of ordering.fixture.ts. A list is `count` moves followed by their ranks.
import { evaluate, moves, play, result, turn, undo } from '@x/core/assembly/rules.as';
import { setWord, wordAt } from '@x/core/assembly/words.as';
import { KILLER_RANK, MAX_DEPTH, REPLY_COST, TABLE_MOVE_RANK } from './constants';

let moveRange = 0;
let history: usize = 0;
let killers: usize = 0;
let replies: usize = 0;
let deepestKiller = MAX_DEPTH;

export function orderingBytes(range: i32): i32 {
  return 4 * (3 * range + MAX_DEPTH + 1);
}

export function initOrdering(heap: usize, range: i32): void {
  moveRange = range;
  history = heap;
  replies = history + 8 * range;
  killers = replies + 4 * range;
}

export function scoreOf(value: f32): i32 {
  const bits = reinterpret<i32>(value);
  return bits < 0 ? -(bits & 0x7fffffff) : bits;
}

export function forgetOrdering(): void {
  memory.fill(history, 0, 8 * moveRange);
  for (let ply = 0; ply <= deepestKiller; ply++) setWord(killers, ply, -1);
  deepestKiller = 0;
}

export function noteCutOff(move: i32, side: i32, depth: i32, ply: i32): void {
  const index = side * moveRange + move;
  setWord(history, index, min(wordAt(history, index) + depth * depth, 1 << 30));
  setWord(killers, ply, move);
  deepestKiller = max(deepestKiller, ply);
}

export function rankByHistory(list: usize, count: i32, tableMove: i32, side: i32, ply: i32): void {
  const killer = wordAt(killers, ply);
  const counts = history + 4 * side * moveRange;
  for (let index = 0; index < count; index++) {
    const move = wordAt(list, index);
    setWord(
      list,
      count + index,
      select(TABLE_MOVE_RANK, select(KILLER_RANK, wordAt(counts, move), move == killer), move == tableMove),
    );
  }
}

function rankOutlook(side: i32): i32 {
  const next = turn();
  if (next < 0) return result() * (1 - 2 * side) * KILLER_RANK;
  const sign = 1 - 2 * side;
  const cost = next == side ? 0 : REPLY_COST * moves(replies);
  return scoreOf(evaluate() * f32(sign) - f32(cost));
}

export function rankByLooking(list: usize, count: i32, tableMove: i32, side: i32): void {
  for (let index = 0; index < count; index++) {
    play(wordAt(list, index));
    setWord(list, count + index, wordAt(list, index) == tableMove ? TABLE_MOVE_RANK : rankOutlook(side));
    undo();
  }
}

export function takeBest(list: usize, count: i32): i32 {
  const ranks = list + 4 * count;
  let best = 0;
  let bestRank = wordAt(ranks, 0);
  for (let index = 1; index < count; index++) {
    const rank = wordAt(ranks, index);
    best = select(index, best, rank > bestRank);
    bestRank = max(rank, bestRank);
  }
  setWord(ranks, best, i32.MIN_VALUE);
  return wordAt(list, best);
}
