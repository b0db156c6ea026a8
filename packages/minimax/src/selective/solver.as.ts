// Exact values in a game of bounded length, by searches that each ask only whether a margin can be reached.
import {
  bestCase,
  endNodes,
  evaluate,
  margin,
  moves,
  movesLeft,
  play,
  quickHash,
  solveEnd,
  soundMoves,
  turn,
  undo,
} from '@x/core/assembly/rules.as';
import { setWord, wordAt } from '@x/core/assembly/words.as';
import { AT_LEAST, AT_MOST, INFINITE } from '../alpha-beta/constants';
import { maxNodes, mayVisit, nodes, setNodes, stopped } from './clock.as';
import {
  CAREFUL_FROM,
  DEEPEST_ORDER,
  END_RESERVE,
  HAS_BEST_CASE,
  HAS_SOUND_MOVES,
  MAX_PLY,
  MOVES_PER_PLY_OF_ORDER,
  REPLY_SWINGS,
  SEARCHED_ORDER_FROM,
  UNKNOWN,
} from './constants';
import { has, isDecided, scoreOf, shifted } from './margins.as';
import { takeBest } from './ordering.as';
import { tryMove } from './search.as';
import { boundsAt, find, keep, moveAt, scoreAt } from './table.as';

/** Keeps margins apart from the selective search's scores, in the table that both use. */
const SALT: i64 = 0x15a4e35c9f3b71;

let endMoves = -1;
/** The root's move that reached the goal. */
export let provenMove = -1;

export function initSolver(gameEndMoves: i32): void {
  endMoves = gameEndMoves;
}

function keyOf(): i64 {
  return i64(quickHash()) ^ SALT;
}

/** What the table knows that answers the goal. */
function recalled(entry: usize, goal: i32): i32 {
  return entry && boundsAt(entry) & (scoreAt(entry) >= goal ? AT_LEAST : AT_MOST) ? scoreAt(entry) : UNKNOWN;
}

/** Moves that look good and leave few replies go first, and before them any that is already known to be enough. */
function rankOf(move: i32, side: i32, goal: i32, left: i32, list: usize): i32 {
  const depth = min((left - SEARCHED_ORDER_FROM) / MOVES_PER_PLY_OF_ORDER, DEEPEST_ORDER);
  let score = depth > 0 ? tryMove(move, side, depth, -INFINITE, INFINITE, 0, list, UNKNOWN) : UNKNOWN;
  play(move);
  const next = turn();
  if (next < 0) score = (1 - 2 * side) * margin() >= goal ? INFINITE : -INFINITE;
  else {
    const sign = next == side ? 1 : -1;
    const known = left - 1 > endMoves ? recalled(find(keyOf()), next == side ? goal : 1 - goal) : UNKNOWN;
    if (known != UNKNOWN) score = sign * known >= goal ? INFINITE : -INFINITE;
    else {
      if (score == UNKNOWN) score = (1 - 2 * side) * scoreOf(evaluate());
      if (next != side && !isDecided(score)) score = shifted(score, -REPLY_SWINGS * moves(list));
    }
  }
  undo();
  return score;
}

function boundAfter(move: i32, side: i32, goal: i32, list: usize): i32 {
  if (!mayVisit()) return 0;
  play(move);
  const next = turn();
  const score =
    next < 0
      ? (1 - 2 * side) * margin()
      : next == side
        ? bound(next, goal, list)
        : -bound(next, 1 - goal, list);
  undo();
  return score;
}

/** Tries the moves, `first` first, until one reaches the goal. */
export function boundByMoves(side: i32, goal: i32, left: i32, key: i64, first: i32, list: usize): i32 {
  const count = soundMoves(list);
  const ranks = list + 4 * count;
  const rest = ranks + 4 * count;
  const looks = count > 1 && left >= CAREFUL_FROM && !has(HAS_SOUND_MOVES);
  for (let index = 0; index < count; index++) {
    const move = wordAt(list, index);
    setWord(ranks, index, move == first ? INFINITE - 1 : looks ? rankOf(move, side, goal, left, rest) : 0);
  }
  let best = -INFINITE;
  for (let tried = 0; tried < count && best < goal; tried++) {
    const move = wordAt(list, takeBest(ranks, count));
    best = max(best, boundAfter(move, side, goal, rest));
    if (stopped) return 0;
    if (best >= goal) first = move;
  }
  keep(key, min(left, MAX_PLY), best, best >= goal ? AT_LEAST : AT_MOST, first);
  provenMove = first;
  return best;
}

/** A bound on the mover's margin: a lower one if it is `goal` or more, else an upper one. */
function bound(side: i32, goal: i32, list: usize): i32 {
  const left = movesLeft();
  if (left <= endMoves && maxNodes - nodes > END_RESERVE) {
    const score = solveEnd(goal);
    setNodes(nodes + endNodes());
    return score;
  }
  const ceiling = has(HAS_BEST_CASE) ? bestCase(goal) : INFINITE;
  if (ceiling < goal) return ceiling;
  const key = left >= CAREFUL_FROM ? keyOf() : -1;
  const entry = find(key);
  const known = recalled(entry, goal);
  return known != UNKNOWN ? known : boundByMoves(side, goal, left, key, moveAt(entry), list);
}
