// The history of a game on 64-bit boards: a stack of frames, so that undo is one subtraction.
import { hashCells } from '@x/core/assembly/hash.as';
import { writeCells } from './bitboards.as';
import { cellCount, initLayout, loadedMover } from './layout.as';

const FRAME_BYTES = 32;
const MAX_PLIES = 1024;

let board: usize = 0;
let frame: usize = 0;
export let mover = 0;

export function bytesNeeded(): i32 {
  return 64 + FRAME_BYTES * MAX_PLIES;
}

export function initFrames(heap: usize, layout: usize, rows: i32, cols: i32): void {
  initLayout(layout, rows, cols);
  board = heap;
}

export function restart(): void {
  frame = board + 64;
  mover = loadedMover;
}

export function advance(): void {
  frame += FRAME_BYTES;
  mover ^= 1;
}

export function undo(): void {
  frame -= FRAME_BYTES;
  mover ^= 1;
}

export function setFrame(ownBits: u64, theirBits: u64, legalBits: u64, over: bool): void {
  store<u64>(frame, ownBits);
  store<u64>(frame, theirBits, 8);
  store<u64>(frame, legalBits, 16);
  store<i32>(frame, over ? -1 : mover, 24);
}

/** The mover's pieces. */
export function own(): u64 {
  return load<u64>(frame);
}

export function theirs(): u64 {
  return load<u64>(frame, 8);
}

export function legal(): u64 {
  return load<u64>(frame, 16);
}

export function turn(): i32 {
  return load<i32>(frame, 24);
}

export function forFirstPlayer(value: i32): i32 {
  return mover ? -value : value;
}

export function valueForFirstPlayer(value: f64): f32 {
  return f32(mover ? 0 - value : value + 0);
}

/** For games whose bit `i` is cell `i`. */
export function cells(): usize {
  writeCells(board, mover ? theirs() : own(), mover ? own() : theirs());
  return board;
}

export function hash(): f64 {
  return hashCells(cells(), cellCount, mover);
}

export function quickHash(): f64 {
  const first = own() * 0x9e3779b97f4a7c15;
  const second = ((first ^ (first >> 32)) + theirs()) * 0xd6e8feb86659fd93;
  const third = ((second ^ (second >> 32)) + u64(mover)) * 0xbf58476d1ce4e5b9;
  return f64(i64((third ^ (third >> 29)) & 0x1fffffffffffff));
}
