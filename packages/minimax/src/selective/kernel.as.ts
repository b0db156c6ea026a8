// Joins the selective search and the solver, which share a table and a budget. The host leads both at the root.
import { movesLeft, quickHash, turn } from '@x/core/assembly/rules.as';
import { initClock, setNodes } from './clock.as';
import { MAX_PLY, UNKNOWN } from './constants';
import { forgetSwing, initFlags } from './margins.as';
import { forgetOrdering, initOrdering, orderingBytes } from './ordering.as';
import { initSearch, tryMove } from './search.as';
import { boundByMoves, initSolver } from './solver.as';
import { find, initTable, moveAt, nextSearch } from './table.as';

export { limit, nodes, stopped } from './clock.as';
export { reducedDepth } from './margins.as';
export { guesses, startPass } from './search.as';
export { hearNews, takeNews } from './table.as';
export { provenMove } from './solver.as';

const PATH_BYTES = 8 * (MAX_PLY + 1);

let lists: usize = 0;

export function bytesNeeded(moveRange: i32, longestSolve: i32): i32 {
  return PATH_BYTES + orderingBytes(moveRange) + moveRange * (12 * (MAX_PLY + 1) + 8 * longestSolve);
}

export function init(
  heap: usize,
  moveRange: i32,
  table: usize,
  tableEntries: i32,
  flags: i32,
  endMoves: i32,
  nodesPerReading: i32,
  news: usize,
): void {
  initFlags(flags);
  initSearch(heap);
  initOrdering(heap + PATH_BYTES, moveRange);
  initTable(table, tableEntries, news);
  initSolver(endMoves);
  initClock(nodesPerReading);
  lists = heap + PATH_BYTES + orderingBytes(moveRange);
}

export function reset(keepsTable: bool): void {
  setNodes(0);
  nextSearch(keepsTable);
  if (keepsTable) return;
  forgetOrdering();
  forgetSwing();
}

export function scoreMove(move: i32, depth: i32, alpha: i32, beta: i32): i32 {
  return tryMove(move, turn(), depth, alpha, beta, 0, lists, UNKNOWN);
}

export function tableMove(): i32 {
  return moveAt(find(i64(quickHash())));
}

export function boundMargin(goal: i32, first: i32): i32 {
  return boundByMoves(turn(), goal, movesLeft(), -1, first, lists);
}
