// The twin of position.ts.
import { setWord } from '@x/core/assembly/words.as';
import { bitsOf, count } from '../grid/bitboards.as';
import {
  advance,
  bytesNeeded as frameBytes,
  forFirstPlayer,
  initFrames,
  legal,
  own,
  restart,
  setFrame,
  theirs,
  turn,
  valueForFirstPlayer,
} from '../grid/frames.as';
import { loadedCells, setLoadedMover, startingWeights, weightAt } from '../grid/layout.as';
import { findFlips, findMoves, initRays, RAY_BYTES } from './bitboard.as';
import { initEndgame, LIST_BYTES } from './endgame.as';
import { judgeDiscs } from './evaluator.as';

export { cells, hash, quickHash, restart, turn, undo } from '../grid/frames.as';
export { bestCase, endMoves, endNodes, solveEnd } from './endgame.as';
export { setStartingWeights } from '../grid/layout.as';

// Places in weights.ts.
const MOBILITY = 0;

const PASS = 64;

export function bytesNeeded(): i32 {
  return RAY_BYTES + LIST_BYTES + frameBytes();
}

export function init(heap: usize, layout: usize, rows: i32, cols: i32): void {
  initRays(heap);
  initEndgame(heap + RAY_BYTES);
  initFrames(heap + RAY_BYTES + LIST_BYTES, layout, rows, cols);
}

function enter(mine: u64, others: u64): void {
  const squares = inline.always(findMoves(mine, others));
  setFrame(mine, others, squares, !squares && (!~(mine | others) || !findMoves(others, mine)));
}

export function setUp(mover: i32): void {
  setLoadedMover(mover);
  restart();
  enter(bitsOf(loadedCells, 1 + mover), bitsOf(loadedCells, 2 - mover));
}

export function play(move: i32): void {
  const mine = own();
  const others = theirs();
  const disc = move == PASS ? u64(0) : u64(1) << move;
  const flips = move == PASS ? u64(0) : inline.always(findFlips(move, mine, others));
  advance();
  inline.always(enter(others ^ flips, mine | flips | disc));
}

export function moves(out: usize): i32 {
  if (turn() < 0) return 0;
  let listed = 0;
  for (let squares = legal(); squares; squares &= squares - 1) setWord(out, listed++, i32(ctz(squares)));
  if (!listed) setWord(out, listed++, PASS);
  return listed;
}

export function forcedMove(): i32 {
  return legal() ? -1 : PASS;
}

export function movesLeft(): i32 {
  return count(~(own() | theirs()));
}

export function result(): i32 {
  const lead = forFirstPlayer(count(own()) - count(theirs()));
  return i32(lead > 0) - i32(lead < 0);
}

export function margin(): i32 {
  return forFirstPlayer(count(own()) - count(theirs())) + result() * movesLeft();
}

export function evaluateWith(weights: usize): f32 {
  const empty = ~(own() | theirs());
  const mobilityLead = count(legal()) - count(findMoves(theirs(), own()));
  return valueForFirstPlayer(
    weightAt(weights, MOBILITY) * mobilityLead +
      judgeDiscs(own(), empty, weights) -
      judgeDiscs(theirs(), empty, weights),
  );
}

export function evaluate(): f32 {
  return evaluateWith(startingWeights);
}
