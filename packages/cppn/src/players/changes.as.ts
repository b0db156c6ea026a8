// Between one position and the next few cells change, so each seat keeps its sums and the cells that they are for.
import { cells, moves, turn } from '@x/core/assembly/rules.as';
import { wordAt } from '@x/core/assembly/words.as';

export let cellBytes = 0;
export let viewCount = 1;
let found: usize = 0;
/** A copy of the cells, with the open squares marked; 0 if they are not shown. */
let marked: usize = 0;
let targets: usize = 0;
let moveList: usize = 0;
let firstOpenState = 0;

export function initChanges(list: usize, paddedCells: i32, views: i32): void {
  found = list;
  cellBytes = paddedCells;
  viewCount = views;
}

export function initOpenSquares(copy: usize, targetCells: usize, list: usize, state: i32): void {
  marked = copy;
  targets = targetCells;
  moveList = list;
  firstOpenState = state;
}

function withOpenSquares(): usize {
  const count = moves(moveList);
  const state = firstOpenState + turn();
  const board = cells();
  for (let block = 0; block < cellBytes; block += 16) v128.store(marked + block, v128.load(board + block));
  for (let index = 0; index < count; index++) {
    const target = wordAt(targets, wordAt(moveList, index));
    if (target >= 0) store<u8>(marked + target, state);
  }
  return marked;
}

export function currentView(): i32 {
  return viewCount > 1 ? turn() : 0;
}

/** Brings `seen` up to date. A change is a word: the cell, and then its old and new states in the high bytes. */
export function listChanges(seen: usize): usize {
  const board = marked ? withOpenSquares() : cells();
  let end = found;
  for (let block = 0; block < cellBytes; block += 16) {
    const fresh = v128.load(board + block);
    for (
      let bits = i8x16.bitmask(i8x16.ne(fresh, v128.load(seen + block)));
      bits;
      bits &= bits - 1, end += 4
    ) {
      const cell = block + ctz(bits);
      store<i32>(end, cell | (i32(load<u8>(seen + cell)) << 16) | (i32(load<u8>(board + cell)) << 24));
    }
    v128.store(seen + block, fresh);
  }
  return end;
}

export function firstChange(): usize {
  return found;
}
