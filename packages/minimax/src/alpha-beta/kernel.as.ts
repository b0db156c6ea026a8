// The twin of plain-engine.fixture.ts, and of deepening to a fixed depth for learners that want a teacher.
import { randomBelow, seedRandom } from '@x/core/assembly/random.as';
import {
  candidates,
  evaluate,
  hash,
  margin,
  moves,
  play,
  result,
  turn,
  undo,
} from '@x/core/assembly/rules.as';
import { setWord, wordAt } from '@x/core/assembly/words.as';
import {
  AT_LEAST,
  AT_MOST,
  INFINITE,
  MAX_DEPTH,
  MAX_LINE,
  SOLVER_ORDERING_DEPTH,
  TABLE_DEPTH,
  WIN,
} from './constants';
import {
  forgetOrdering,
  initOrdering,
  noteCutOff,
  orderingBytes,
  rankByHistory,
  rankByLooking,
  scoreOf,
  takeBest,
} from './ordering.as';
import { forget, initTable, moveAt, nextPass, scoreAt, settles, slotOf, storeEntry } from './table.as';

declare function now(): f64;

/** A line is its length, then its moves. */
const LINE_BYTES = 4 * (MAX_LINE + 1);

export let nodes: f64 = 0;
export let reachedHorizon = false;
export let lines: usize = 0;
let lists: usize = 0;
let solving = false;
let stopped = false;
let maxNodes: f64 = 0;
let deadline: f64 = 0;
let nodesPerReading = 0;
let untilClock = 0;
let fixedRoot: usize = 0;
let fixedDepth = 0;
let bestScore = 0;

export function bytesNeeded(moveRange: i32, maxDepth: i32): i32 {
  return orderingBytes(moveRange) + LINE_BYTES * (MAX_LINE + 1) + 8 * moveRange * (maxDepth + 1);
}

export function init(
  heap: usize,
  moveRange: i32,
  table: usize,
  tableEntries: i32,
  solve: bool,
  interval: i32,
): void {
  nodesPerReading = interval;
  initOrdering(heap, moveRange);
  initTable(table, tableEntries);
  lines = heap + orderingBytes(moveRange);
  lists = lines + LINE_BYTES * (MAX_LINE + 1);
  solving = solve;
}

export function reset(): void {
  nodes = 0;
  forget();
  forgetOrdering();
}

function extendLine(ply: i32, move: i32): void {
  if (ply >= MAX_LINE) return;
  const line = lines + LINE_BYTES * ply;
  const rest = wordAt(line + LINE_BYTES, 0);
  setWord(line, 0, rest + 1);
  setWord(line, 1, move);
  for (let index = 1; index <= rest; index++) setWord(line, index + 1, wordAt(line + LINE_BYTES, index));
}

function isOutOfTime(): bool {
  untilClock = nodesPerReading;
  return deadline < Infinity && now() >= deadline;
}

function scoreFor(side: i32, next: i32, depth: i32, alpha: i32, beta: i32, ply: i32, list: usize): i32 {
  return next == side
    ? expand(next, depth, alpha, beta, ply, list)
    : -expand(next, depth, -beta, -alpha, ply, list);
}

function tryMove(
  move: i32,
  side: i32,
  depth: i32,
  alpha: i32,
  beta: i32,
  ply: i32,
  expectedBest: bool,
  list: usize,
): i32 {
  if (nodes >= maxNodes || (--untilClock <= 0 && isOutOfTime())) {
    stopped = true;
    return 0;
  }
  nodes++;
  if (ply < MAX_LINE) setWord(lines + LINE_BYTES * (ply + 1), 0, 0);
  play(move);
  const next = turn();
  let score: i32;
  if (next < 0) {
    score = (1 - 2 * side) * (solving ? margin() : result() * (WIN - ply - 1));
  } else if (depth == 1) {
    reachedHorizon = true;
    score = solving ? 0 : (1 - 2 * side) * scoreOf(evaluate());
  } else {
    score = scoreFor(side, next, depth - 1, alpha, expectedBest ? beta : alpha + 1, ply + 1, list);
    if (!expectedBest && score > alpha && score < beta)
      score = scoreFor(side, next, depth - 1, alpha, beta, ply + 1, list);
  }
  undo();
  return score;
}

function expand(side: i32, depth: i32, alpha: i32, beta: i32, ply: i32, list: usize): i32 {
  const key = depth >= TABLE_DEPTH ? i64(hash()) : -1;
  const slot = slotOf(key, solving ? depth : 0);
  const tableMove = key >= 0 ? moveAt(slot, key) : -1;
  const isNarrow = alpha + 1 == beta;
  if (tableMove >= 0 && (isNarrow || solving) && settles(slot, depth, alpha, beta)) return scoreAt(slot);

  const count = solving ? moves(list) : candidates(list);
  if (solving && depth >= SOLVER_ORDERING_DEPTH) rankByLooking(list, count, tableMove, side);
  else rankByHistory(list, count, tableMove, side, ply);

  let best = -INFINITE;
  let bestMove = 0;
  for (let tried = 0; tried < count && best < beta; tried++) {
    const move = takeBest(list, count);
    const score = inline.always(
      tryMove(move, side, depth, max(alpha, best), beta, ply, !tried, list + 8 * count),
    );
    if (stopped) return 0;
    if (score <= best) continue;
    best = score;
    bestMove = move;
    if (!isNarrow && score > alpha) extendLine(ply, move);
  }
  if (best >= beta) noteCutOff(bestMove, side, depth, ply);
  if (key >= 0)
    storeEntry(slot, key, depth, best, (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0), bestMove);
  return best;
}

/** Scores the `count` moves at `root` into the words after them, and returns how many it got to. */
export function search(
  root: usize,
  count: i32,
  depth: i32,
  scoreAll: bool,
  ceiling: i32,
  nodeLimit: f64,
  until: f64,
): i32 {
  maxNodes = nodeLimit;
  deadline = until;
  untilClock = 0;
  stopped = reachedHorizon = false;
  setWord(lines, 0, 0);
  nextPass();
  const side = turn();
  let best = -ceiling;
  let scored = 0;
  for (; scored < count && best < ceiling; scored++) {
    const move = wordAt(root, scored);
    const score = tryMove(
      move,
      side,
      depth,
      scoreAll ? -INFINITE : best,
      ceiling,
      0,
      !scored || scoreAll,
      lists,
    );
    if (stopped) break;
    setWord(root, count + scored, score);
    if (!scored || score > best) extendLine(0, move);
    best = max(best, score);
  }
  return scored;
}

export function fixDepth(rootList: usize, depth: i32): void {
  fixedRoot = rootList;
  fixedDepth = depth;
}

export function bestValue(): f32 {
  const size = abs(bestScore) >= WIN - MAX_DEPTH ? f32(Infinity) : reinterpret<f32>(abs(bestScore));
  return bestScore < 0 ? -size : size;
}

export function bestMove(seed: u32): i32 {
  const root = fixedRoot;
  const count = candidates(root);
  seedRandom(seed);
  for (let last = count - 1; last > 0; last--) {
    const other = randomBelow(last + 1);
    const move = wordAt(root, last);
    setWord(root, last, wordAt(root, other));
    setWord(root, other, move);
  }
  reset();
  for (let depth = 1; depth <= fixedDepth; depth++) {
    search(root, count, depth, false, INFINITE, Infinity, Infinity);
    const move = wordAt(lines, 1);
    let place = 0;
    while (wordAt(root, place) != move) place++;
    bestScore = wordAt(root, count + place);
    for (; place; place--) setWord(root, place, wordAt(root, place - 1));
    setWord(root, 0, move);
    if (!reachedHorizon || abs(bestScore) >= WIN - MAX_DEPTH) break;
  }
  return wordAt(root, 0);
}
