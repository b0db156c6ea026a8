// The twin of position.ts. A column is `rows + 1` bits from the bottom up; the spare bit keeps lines from wrapping.
import { hashCells } from '@x/core/assembly/hash.as';
import { setWord, wordAt } from '@x/core/assembly/words.as';
import { count } from '../grid/bitboards.as';
import * as frames from '../grid/frames.as';
import {
  advance,
  forFirstPlayer,
  valueForFirstPlayer,
  legal,
  mover,
  own,
  setFrame,
  theirs,
  turn,
} from '../grid/frames.as';
import {
  cellCount,
  cols,
  copyBoard,
  loadedCells,
  rows,
  setLoadedMover,
  startingWeights,
  weightAt,
} from '../grid/layout.as';

export { quickHash, turn } from '../grid/frames.as';
export { setStartingWeights } from '../grid/layout.as';

// Places in weights.ts.
const OPEN_ONE = 0;
const OPEN_TWO = 1;
const THREAT = 2;
const THREAT_ON_OWN_ROW = 3;
const DECIDED = 4;

let board: usize = 0;
let cellOfBit: usize = 0;
let height: u64 = 0;
let bottomRow: u64 = 0;
let oddRows: u64 = 0;
let allSquares: u64 = 0;
let threats: u64 = 0;
let openOnes = 0;
let openTwos = 0;

export function bytesNeeded(): i32 {
  return 128 + frames.bytesNeeded();
}

function bitOf(cell: i32): u64 {
  return u64(cell % cols) * height + u64(rows - 1 - cell / cols);
}

export function init(heap: usize, layout: usize, rowCount: i32, colCount: i32): void {
  frames.initFrames(heap + 128, layout, rowCount, colCount);
  board = heap;
  cellOfBit = heap + 64;
  height = rows + 1;
  for (let cell = 0; cell < cellCount; cell++) {
    const square = u64(1) << bitOf(cell);
    const fromBottom = rows - 1 - cell / cols;
    store<u8>(cellOfBit + usize(bitOf(cell)), cell);
    allSquares |= square;
    if (!fromBottom) bottomRow |= square;
    if (!(fromBottom & 1)) oddRows |= square;
  }
}

function foursAlong(stones: u64, step: u64): u64 {
  const pairs = stones & (stones >> step);
  return pairs & (pairs >> (2 * step));
}

function hasFour(stones: u64): bool {
  return (
    (foursAlong(stones, 1) |
      foursAlong(stones, height - 1) |
      foursAlong(stones, height) |
      foursAlong(stones, height + 1)) !=
    0
  );
}

function enter(mine: u64, others: u64): void {
  const playable = ((mine | others) + bottomRow) & allSquares;
  setFrame(mine, others, playable, !playable || hasFour(others));
}

function stonesOf(state: i32): u64 {
  let stones: u64 = 0;
  for (let cell = 0; cell < cellCount; cell++)
    if (i32(load<u8>(board + cell)) == state) stones |= u64(1) << bitOf(cell);
  return stones;
}

export function restart(): void {
  frames.restart();
  copyBoard(board, loadedCells);
}

export function setUp(first: i32): void {
  setLoadedMover(first);
  restart();
  enter(stonesOf(1 + first), stonesOf(2 - first));
}

function landingSquare(col: i32): u64 {
  return legal() & (((u64(1) << height) - 1) << (u64(col) * height));
}

function mark(square: u64, state: i32): void {
  store<u8>(board + load<u8>(cellOfBit + usize(ctz(square))), state);
}

export function play(col: i32): void {
  const square = landingSquare(col);
  const mine = own() | square;
  const others = theirs();
  mark(square, mover + 1);
  advance();
  enter(others, mine);
}

export function undo(): void {
  const after = theirs();
  frames.undo();
  mark(after ^ own(), 0);
}

function columnAt(rank: i32): i32 {
  return (cols >> 1) + (rank & 1 ? -1 - (rank >> 1) : rank >> 1);
}

export function moves(out: usize): i32 {
  if (turn() < 0) return 0;
  let listed = 0;
  for (let rank = 0; rank < cols; rank++) {
    const col = columnAt(rank);
    if (!load<u8>(board + col)) setWord(out, listed++, col);
  }
  return listed;
}

function gapsAlong(stones: u64, step: u64): u64 {
  const below = (stones << step) & (stones << (2 * step));
  const above = (stones >> step) & (stones >> (2 * step));
  return (
    (below & ((stones << (3 * step)) | (stones >> step))) |
    (above & ((stones >> (3 * step)) | (stones << step)))
  );
}

/** The squares, taken or not, that would make four. */
function winningSquares(stones: u64): u64 {
  const upright = (stones << 1) & (stones << 2) & (stones << 3);
  return (
    (upright |
      inline.always(gapsAlong(stones, height - 1)) |
      inline.always(gapsAlong(stones, height)) |
      inline.always(gapsAlong(stones, height + 1))) &
    allSquares
  );
}

/** One square that wins, or else those that let the other side have no win at once, or else any one. */
function soundSquares(): u64 {
  const wins = winningSquares(own()) & legal();
  const dangers = winningSquares(theirs()) & ~own();
  const urgent = wins ? wins : dangers & legal();
  if (urgent) return urgent & -urgent;
  const safe = legal() & ~(dangers >> 1);
  return safe ? safe : legal() & -legal();
}

export function forcedMove(): i32 {
  const squares = soundSquares();
  return squares & (squares - 1) ? -1 : i32(ctz(squares)) / i32(height);
}

/** Those that leave the most ways to make four go first, and then those nearest the middle. */
export function soundMoves(out: usize): i32 {
  const squares = soundSquares();
  const empty = ~(own() | theirs());
  let listed = 0;
  for (let rank = 0; rank < cols; rank++) {
    const col = columnAt(rank);
    const square = landingSquare(col) & squares;
    if (!square) continue;
    const ways = count(winningSquares(own() | square) & empty);
    let place = listed++;
    for (; place && wordAt(out, place - 1) >> 8 < ways; place--) setWord(out, place, wordAt(out, place - 1));
    setWord(out, place, (ways << 8) | col);
  }
  for (let index = 0; index < listed; index++) setWord(out, index, wordAt(out, index) & 0xff);
  return listed;
}

/** Where every column has an even number of empty squares, the other side can answer each move on top of it. */
export function bestCase(goal: i32): i32 {
  const lowerRows = rows & 1 ? allSquares & ~oddRows : oddRows;
  if (goal < 0 || legal() & ~lowerRows) return 1;
  const mine = own() | (lowerRows & ~theirs());
  return hasFour(mine) ? 1 : hasFour(allSquares & ~mine) ? -1 : 0;
}

export function result(): i32 {
  return hasFour(theirs()) ? forFirstPlayer(-1) : 0;
}

export function movesLeft(): i32 {
  return cellCount - count(own() | theirs());
}

export function cells(): usize {
  return board;
}

export function hash(): f64 {
  return hashCells(board, cellCount, mover);
}

/** Adds up the four stones of every window at once, bit by bit, and notes what they make. */
function judgeAlong(stones: u64, free: u64, step: u64): void {
  const open = foursAlong(free, step);
  const oneOfPair = stones ^ (stones >> step);
  const bothOfPair = stones & (stones >> step);
  const odd = oneOfPair ^ (oneOfPair >> (2 * step));
  const several = bothOfPair | (bothOfPair >> (2 * step)) | (oneOfPair & (oneOfPair >> (2 * step)));
  const threes = open & odd & several;
  const spread = threes | (threes << step);
  threats |= (spread | (spread << (2 * step))) & ~stones;
  openOnes += count(open & odd & ~several);
  openTwos += count(open & ~odd & several);
}

function judgeSide(stones: u64, others: u64, player: i32, weights: usize): f64 {
  const free = allSquares & ~others;
  threats = 0;
  openOnes = openTwos = 0;
  judgeAlong(stones, free, 1);
  judgeAlong(stones, free, height - 1);
  judgeAlong(stones, free, height);
  judgeAlong(stones, free, height + 1);
  return (
    weightAt(weights, OPEN_ONE) * openOnes +
    weightAt(weights, OPEN_TWO) * openTwos +
    weightAt(weights, THREAT) * count(threats) +
    weightAt(weights, THREAT_ON_OWN_ROW) * count(threats & (player ? ~oddRows : oddRows))
  );
}

export function evaluateWith(weights: usize): f32 {
  const mine = judgeSide(own(), theirs(), mover, weights);
  const canWin = (threats & legal()) != 0;
  const others = judgeSide(theirs(), own(), mover ^ 1, weights);
  const decided = canWin
    ? weightAt(weights, DECIDED)
    : count(threats & legal()) > 1
      ? -weightAt(weights, DECIDED)
      : 0;
  return valueForFirstPlayer(decided + mine - others);
}

export function evaluate(): f32 {
  return evaluateWith(startingWeights);
}
