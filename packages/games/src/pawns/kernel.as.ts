// The twin of position.ts and evaluator.ts, for boards of up to 64 cells.
import { setWord } from '@x/core/assembly/words.as';
import { bitsOf, count } from '../grid/bitboards.as';
import {
  advance,
  forFirstPlayer,
  initFrames,
  legal,
  mover,
  own,
  restart,
  setFrame,
  theirs,
  turn,
  valueForFirstPlayer,
} from '../grid/frames.as';
import {
  cellCount,
  cols,
  loadedCells,
  rows,
  setLoadedMover,
  startingWeights,
  weightAt,
} from '../grid/layout.as';

export { bytesNeeded, cells, hash, quickHash, restart, turn, undo } from '../grid/frames.as';
export { setStartingWeights } from '../grid/layout.as';

// Places in weights.ts.
const PAWN = 0;
const ADVANCE = 1;
const SAFE_STEP = 2;
const CONNECTED = 3;
const WINS_RACE = 4;
const RACE_STEP = 5;

let allSquares: u64 = 0;
let notFirstColumn: u64 = 0;
let notLastColumn: u64 = 0;
let race = 0;

export function init(heap: usize, layout: usize, rowCount: i32, colCount: i32): void {
  initFrames(heap, layout, rowCount, colCount);
  for (let cell = 0; cell < cellCount; cell++) {
    allSquares |= u64(1) << cell;
    if (cell % cols > 0) notFirstColumn |= u64(1) << cell;
    if (cell % cols < cols - 1) notLastColumn |= u64(1) << cell;
  }
}

function forward(bits: u64, player: i32): u64 {
  return player ? bits >> cols : (bits << cols) & allSquares;
}

function toRight(bits: u64): u64 {
  return (bits << 1) & notFirstColumn;
}

function toLeft(bits: u64): u64 {
  return (bits >> 1) & notLastColumn;
}

function sideways(bits: u64): u64 {
  return toLeft(bits) | toRight(bits);
}

function enter(mine: u64, others: u64): void {
  const movable = mine & forward((allSquares & ~(mine | others)) | sideways(others), mover ^ 1);
  const arrived = others & ~forward(allSquares, mover);
  setFrame(mine, others, movable, !movable || arrived != 0);
}

export function setUp(first: i32): void {
  setLoadedMover(first);
  restart();
  enter(bitsOf(loadedCells, 1 + first), bitsOf(loadedCells, 2 - first));
}

export function play(move: i32): void {
  const from = move / 3;
  const to = u64(1) << (from + (mover ? -cols : cols) + (move % 3) - 1);
  const mine = (own() ^ (u64(1) << from)) | to;
  const others = theirs() & ~to;
  advance();
  enter(others, mine);
}

export function moves(out: usize): i32 {
  if (turn() < 0) return 0;
  const facingEnemy = forward(theirs(), mover ^ 1);
  const blocked = facingEnemy | forward(own(), mover ^ 1);
  let listed = 0;
  for (let pawns = legal(); pawns; pawns &= pawns - 1) {
    const pawn = pawns & -pawns;
    const first = 3 * i32(ctz(pawn));
    if (toLeft(pawn) & facingEnemy) setWord(out, listed++, first);
    if (!(pawn & blocked)) setWord(out, listed++, first + 1);
    if (toRight(pawn) & facingEnemy) setWord(out, listed++, first + 2);
  }
  return listed;
}

export function result(): i32 {
  return forFirstPlayer(-1);
}

export function movesLeft(): i32 {
  return -1;
}

/** Also sets `race`. */
function judgeSide(pawns: u64, others: u64, player: i32, weights: usize): f64 {
  const attacked = sideways(forward(others, player ^ 1));
  const safeSquares = allSquares & ~(pawns | others) & (~attacked | sideways(forward(pawns, player)));
  let watched = forward(others | sideways(others), player ^ 1);
  let advanced = 0;
  let behind = forward(allSquares, player);
  for (; behind; behind = forward(behind, player)) {
    advanced += count(pawns & behind);
    watched |= forward(watched, player ^ 1);
  }
  const passed = pawns & ~watched;
  race = !passed ? rows : player ? i32(ctz(passed)) / cols : rows - 1 - (63 - i32(clz(passed))) / cols;
  return (
    weightAt(weights, PAWN) * count(pawns) +
    weightAt(weights, ADVANCE) * advanced +
    weightAt(weights, CONNECTED) * count(pawns & sideways(pawns | forward(pawns, player))) +
    weightAt(weights, SAFE_STEP) * count(forward(pawns, player) & safeSquares)
  );
}

export function evaluateWith(weights: usize): f32 {
  const mine = judgeSide(own(), theirs(), mover, weights);
  const ownRace = race;
  const others = judgeSide(theirs(), own(), mover ^ 1, weights);
  const quickest = min(ownRace, race);
  const raceValue: f64 =
    quickest == rows
      ? 0
      : (ownRace == quickest ? 1 : -1) *
        (weightAt(weights, WINS_RACE) + weightAt(weights, RACE_STEP) * quickest);
  return valueForFirstPlayer(mine - others + raceValue);
}

export function evaluate(): f32 {
  return evaluateWith(startingWeights);
}
