// The selective search. A glance is a position's score by the evaluator alone, once forced moves are played.
import {
  evaluate,
  forcedMove,
  play,
  quickHash,
  result,
  soundMoves,
  turn,
  undo,
} from '@x/core/assembly/rules.as';
import { setWord, wordAt } from '@x/core/assembly/words.as';
import { AT_LEAST, AT_MOST, INFINITE, WIN } from '../alpha-beta/constants';
import { mayVisit, stopped } from './clock.as';
import {
  BLEND,
  HAS_FORCED_MOVE,
  HISTORY_LIMIT,
  HISTORY_SWINGS,
  LAST_MOVE_PENALTY,
  MAX_PLY,
  PROBE_DEPTH,
  PROBE_SWINGS,
  PROVEN,
  SURPRISE_PLIES,
  SURPRISE_SWINGS,
  UNKNOWN,
  USES_BLENDING,
  USES_CUTS,
  USES_EXTENSIONS,
  USES_REPETITION,
  USES_TABLE,
} from './constants';
import {
  caution,
  futilityAt,
  has,
  isDecided,
  mayUse,
  noteSwing,
  reducedDepth,
  scoreOf,
  setCaution,
  shifted,
  swing,
  valueOf,
} from './margins.as';
import { meritOf, noteCutOff, noteFailure, reward, takeBest } from './ordering.as';
import { boundsAt, depthAt, find, keep, moveAt, scoreAt } from './table.as';

/** How many scores of this pass rest on an evaluation. A search that adds none is a proof. */
export let guesses = 0;
/** The keys of the positions from the root on. */
let path: usize = 0;
let passDepth = 0;
/** Beside its score, a search of a list of moves gives the best of them here. */
let chosen = -1;

export function initSearch(address: usize): void {
  path = address;
}

export function startPass(depth: i32, margin: f64): void {
  passDepth = depth;
  guesses = 0;
  setCaution(margin);
  store<i64>(path, i64(quickHash()));
}

function guess(score: i32): i32 {
  guesses++;
  return score;
}

/** A move's score for `side`, with `depth` plies after it. `glance` is the move's, if that is known. */
export function tryMove(
  move: i32,
  side: i32,
  depth: i32,
  alpha: i32,
  beta: i32,
  ply: i32,
  list: usize,
  glance: i32,
): i32 {
  if (!mayVisit()) return 0;
  play(move);
  const next = turn();
  const sign = next == side ? 1 : -1;
  const low = next == side ? alpha : -beta;
  const high = next == side ? beta : -alpha;
  const goesOn = next >= 0 && ply + 1 < MAX_PLY;
  const forced = goesOn && has(HAS_FORCED_MOVE) && has(USES_EXTENSIONS) ? forcedMove() : -1;
  let score: i32;
  if (next < 0) score = (1 - 2 * side) * result() * (WIN - ply - 1);
  else if (forced >= 0) {
    store<i64>(path + 8 * (ply + 1), -1);
    score = sign * tryMove(forced, next, depth, low, high, ply + 1, list, sign * glance);
  } else {
    const seen = glance == UNKNOWN ? (1 - 2 * next) * scoreOf(evaluate()) : sign * glance;
    score = sign * (depth && goesOn ? expand(next, seen, depth, low, high, ply + 1, list) : guess(seen));
  }
  undo();
  return score;
}

function isRepeated(key: i64, ply: i32): bool {
  store<i64>(path + 8 * ply, key);
  if (key < 0 || !has(USES_REPETITION)) return false;
  for (let earlier = 0; earlier < ply; earlier++) if (load<i64>(path + 8 * earlier) == key) return true;
  return false;
}

/** The table counts the plies to a forced end from the position, and the search from the root. */
function nearer(score: i32, plies: i32): i32 {
  return isDecided(score) ? score + (score > 0 ? plies : -plies) : score;
}

function recall(entry: usize, depth: i32, beta: i32, ply: i32): i32 {
  const score = nearer(scoreAt(entry), -ply);
  if (!(boundsAt(entry) & (score >= beta ? AT_LEAST : AT_MOST))) return UNKNOWN;
  if (depthAt(entry) == PROVEN || (isDecided(score) && score > 0 == score >= beta)) return score;
  return depthAt(entry) >= depth ? guess(score) : UNKNOWN;
}

/** Answers a narrow window by a search of half the depth, if that falls well outside it. */
function probe(side: i32, glance: i32, depth: i32, beta: i32, ply: i32, list: usize): i32 {
  const isHigh = glance >= beta;
  const bar = shifted(beta, (isHigh ? caution : -caution) * PROBE_SWINGS);
  const before = guesses;
  const score = expand(side, glance, depth >> 1, bar - 1, bar, ply, list);
  if (isHigh == score >= bar) return isDecided(score) ? score : isHigh ? beta : beta - 1;
  guesses = before;
  return UNKNOWN;
}

function expand(side: i32, glance: i32, depth: i32, alpha: i32, beta: i32, ply: i32, list: usize): i32 {
  const soonest = WIN - ply - 1;
  if (alpha >= soonest || beta <= -soonest) return alpha >= soonest ? soonest : -soonest;
  const isNarrow = alpha + 1 == beta;
  const futility = isNarrow ? futilityAt(depth, alpha) : Infinity;
  if (futility < Infinity) {
    if (shifted(glance, -futility) >= beta) return guess(shifted(glance, -futility));
    if (shifted(glance, futility) <= alpha) return guess(shifted(glance, futility));
  }
  const key = i64(quickHash());
  if (isRepeated(key, ply)) return guess(0);
  const entry = find(key);
  const before = guesses;
  let score = entry && isNarrow && has(USES_TABLE) ? recall(entry, depth, beta, ply) : UNKNOWN;
  if (score == UNKNOWN && isNarrow && depth >= PROBE_DEPTH && mayUse(USES_CUTS, alpha))
    score = probe(side, glance, depth, beta, ply, list);
  if (score != UNKNOWN || stopped) return stopped ? 0 : score;

  const tableMove = moveAt(find(key));
  const count = soundMoves(list);
  for (let index = 0; index < count; index++) {
    const move = wordAt(list, index);
    setWord(list, count + index, move == tableMove || count == 1 ? INFINITE : meritOf(move, side, ply));
  }
  const below = count == 1 && has(USES_EXTENSIONS) ? depth : depth - 1;
  score = below
    ? searchMoves(side, glance, below, alpha, beta, ply, list, count)
    : searchLastMoves(side, glance, alpha, beta, ply, list, count);
  if (stopped) return 0;
  if (score >= beta) noteCutOff(chosen, side, depth, ply);
  const bounds = (score > alpha ? AT_LEAST : 0) | (score < beta ? AT_MOST : 0);
  keep(
    key,
    guesses == before ? PROVEN : depth,
    nearer(score, ply),
    bounds,
    score > alpha ? chosen : tableMove,
  );
  return score;
}

function searchLastMoves(
  side: i32,
  glance: i32,
  alpha: i32,
  beta: i32,
  ply: i32,
  list: usize,
  count: i32,
): i32 {
  const rest = list + 8 * count;
  const isSurprising = ply < passDepth + SURPRISE_PLIES && mayUse(USES_EXTENSIONS, 0);
  const surprise = isSurprising ? shifted(glance, SURPRISE_SWINGS) : INFINITE;
  const blends = mayUse(USES_BLENDING, 0);
  let best = -INFINITE;
  let bestMove = -1;
  let top = -INFINITE;
  let tried = 0;
  for (; tried < count && best < beta && !stopped; tried++) {
    const move = wordAt(list, takeBest(list + 4 * count, count));
    const before = guesses;
    let score = tryMove(move, side, 0, -INFINITE, INFINITE, ply, rest, UNKNOWN);
    top = max(top, score);
    if (guesses > before) {
      if (score > max(surprise, max(alpha, best)))
        score = tryMove(move, side, 1, max(alpha, best), beta, ply, rest, score);
      else if (blends) score = scoreOf(valueOf(score) + BLEND * (valueOf(glance) - valueOf(score)));
    }
    if (score < beta) reward(move, side, -LAST_MOVE_PENALTY);
    if (score > best) bestMove = move;
    best = max(best, score);
  }
  if (best < beta && !stopped) noteSwing(glance, top);
  chosen = bestMove;
  return best;
}

/** The table's move goes first. Only if it fails does every other get a glance, which orders and reduces them. */
function searchMoves(
  side: i32,
  glance: i32,
  depth: i32,
  alpha: i32,
  beta: i32,
  ply: i32,
  list: usize,
  count: i32,
): i32 {
  const ranks = list + 4 * count;
  const glances = ranks + 4 * count;
  const rest = glances + 4 * count;
  let best = -INFINITE;
  let bestMove = -1;
  for (let index = 0; index < count; index++) {
    setWord(glances, index, UNKNOWN);
    if (wordAt(ranks, index) < INFINITE) continue;
    setWord(ranks, index, UNKNOWN);
    bestMove = wordAt(list, index);
    best = tryMove(bestMove, side, depth, alpha, beta, ply, rest, UNKNOWN);
  }
  chosen = bestMove;
  if (best >= beta || stopped) return best;

  const futility = alpha + 1 == beta ? futilityAt(depth, alpha) : Infinity;
  const enough = futility < Infinity ? shifted(beta, futility) : max(beta, WIN - MAX_PLY);
  const before = guesses;
  let tried = i32(bestMove >= 0);
  let top = -INFINITE;
  for (let looked = tried; looked < count; looked++) {
    const index = takeBest(ranks, count);
    const seen = tryMove(wordAt(list, index), side, 0, -INFINITE, INFINITE, ply, rest, UNKNOWN);
    chosen = wordAt(list, index);
    if (seen >= enough || stopped) return isDecided(seen) ? seen : guess(beta);
    setWord(glances, index, seen);
    top = max(top, seen);
  }
  guesses = before;
  if (!tried) noteSwing(glance, top);
  for (let index = 0; index < count; index++) {
    const seen = wordAt(glances, index);
    const merit = f64(meritOf(wordAt(list, index), side, ply)) / HISTORY_LIMIT;
    setWord(ranks, index, seen == UNKNOWN || isDecided(seen) ? seen : shifted(seen, HISTORY_SWINGS * merit));
  }

  for (; tried < count && best < beta && !stopped; tried++) {
    const index = takeBest(ranks, count);
    const move = wordAt(list, index);
    const floor = max(alpha, best);
    let score = wordAt(glances, index);
    if (!isDecided(score)) {
      const gap = isDecided(top) || swing == 0 ? 0 : (valueOf(top) - valueOf(score)) / swing;
      const reduced = reducedDepth(depth, tried, gap, alpha + 1 < beta, floor);
      score = tried
        ? challenge(move, side, depth, reduced, floor, beta, ply, rest, score)
        : tryMove(move, side, depth, floor, beta, ply, rest, score);
    }
    if (score < beta) noteFailure(move, side, depth + 1);
    if (score > best) bestMove = move;
    best = max(best, score);
  }
  chosen = bestMove;
  return best;
}

/** A later move must beat `alpha` in a reduced search, and then in a narrow one, before it gets the whole window. */
function challenge(
  move: i32,
  side: i32,
  depth: i32,
  reduced: i32,
  alpha: i32,
  beta: i32,
  ply: i32,
  list: usize,
  glance: i32,
): i32 {
  const futility = futilityAt(depth, alpha);
  if (futility < Infinity && shifted(glance, futility) <= alpha) return guess(glance);
  let score = reduced ? tryMove(move, side, reduced, alpha, alpha + 1, ply, list, glance) : guess(glance);
  if (score > alpha && reduced < depth)
    score = tryMove(move, side, depth, alpha, alpha + 1, ply, list, glance);
  return score > alpha && score < beta ? tryMove(move, side, depth, alpha, beta, ply, list, glance) : score;
}
