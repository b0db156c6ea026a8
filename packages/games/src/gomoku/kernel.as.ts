// Joins the twins of the position, its line tables and threat search, and holds the twin of evaluator.ts.
import { wordAt } from '@x/core/assembly/words.as';
import { boardBytes, initLayout, padded, startingWeights, weightAt } from '../grid/layout.as';
import {
  BLOCKED_SHARE,
  FIVE,
  FOUR,
  MOVER_SHARE,
  NEVER,
  ONE,
  OPEN_FOUR,
  WAITER_SHARE,
  WON,
} from './constants';
import { countOf, initTables, listSquares, offers, tableBytes } from './line-tables.as';
import { catchUp, initPosition, play, positionBytes, result, turn, undo } from './position.as';
import { initThreats, lists, threatBytes, winsByFours } from './threat-search.as';

export { setStartingWeights } from '../grid/layout.as';
export {
  candidates,
  cells,
  hash,
  moves,
  movesLeft,
  play,
  restart,
  result,
  setUp,
  turn,
  undo,
} from './position.as';
export { findWin, threatNodes, winPlies } from './threat-search.as';

export function bytesNeeded(count: i32): i32 {
  return positionBytes(padded(count)) + tableBytes(padded(count)) + threatBytes(padded(count));
}

export function init(
  heap: usize,
  layout: usize,
  rows: i32,
  cols: i32,
  isExact: bool,
  opening: i32,
  structureOf: usize,
  reaches: usize,
  emptyKeys: usize,
  centrality: usize,
  urgency: usize,
): void {
  initLayout(layout, rows, cols);
  initPosition(heap, isExact, opening);
  const tables = heap + positionBytes(boardBytes);
  initTables(tables, structureOf, reaches, emptyKeys, centrality, urgency);
  initThreats(tables + tableBytes(boardBytes));
}

export function forcedMove(): i32 {
  const mover = turn();
  catchUp();
  const isForced =
    listSquares(mover, FIVE, NEVER, lists) ||
    listSquares(mover, NEVER, FIVE, lists) ||
    listSquares(mover, OPEN_FOUR, NEVER, lists);
  return isForced ? wordAt(lists, 0) : -1;
}

function weightOf(weights: usize, structure: i32): f64 {
  return weightAt(weights, structure - ONE);
}

export function evaluateWith(weights: usize): f32 {
  const mover = turn();
  if (mover < 0) return f32(result() * WON * weightOf(weights, FIVE));
  catchUp();
  if (!offers(mover, FIVE) && listSquares(mover, NEVER, FIVE, lists)) {
    play(wordAt(lists, 0));
    const value = evaluateWith(weights);
    undo();
    return value;
  }
  const sign = f64(1 - 2 * mover);
  if (offers(mover, FOUR) && winsByFours()) return f32(sign * WON * weightOf(weights, FIVE));

  const other = mover ^ 1;
  const ones = weightOf(weights, ONE) * (countOf(mover, ONE) - countOf(other, ONE));
  let total =
    WAITER_SHARE * (ones - BLOCKED_SHARE * weightOf(weights, OPEN_FOUR) * countOf(other, OPEN_FOUR));
  for (let structure = ONE + 1; structure <= FOUR; structure++) {
    total +=
      weightOf(weights, structure) *
      (MOVER_SHARE * countOf(mover, structure) - WAITER_SHARE * countOf(other, structure));
  }
  return f32(sign * total + 0);
}

export function evaluate(): f32 {
  return evaluateWith(startingWeights);
}
