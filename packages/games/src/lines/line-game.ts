import { type Game, identity } from '@x/core';
import { gridGame } from '../grid/grid-game';
import { STONE_SIDES, stoneBoard } from '../grid/stones';
import { FreePlacementPosition } from './free-placement';
import kernel from './kernel.wasm';
import { FREE_OPENING } from './weights';
import { listWindows } from './windows';

interface LineRules extends Pick<Game, 'name' | 'settings' | 'openingPlies'> {
  size: number;
  length: number;
  overlinesWin?: boolean;
  opening?: number;
}

/** `length` in a row on a square board. */
export function lineGame({
  size,
  length,
  overlinesWin = true,
  opening = FREE_OPENING,
  ...game
}: LineRules): Game {
  const rules = { windows: listWindows(size, size, length), overlinesWin, opening };
  return gridGame({
    ...game,
    sides: STONE_SIDES,
    board: stoneBoard(size, size, { targets: identity(size * size) }),
    moveRange: size * size,
    plyLimit: size * size,
    startCells: new Uint8Array(size * size),
    create: (grid, layout) => new FreePlacementPosition(grid, layout, rules),
    compiled: { kernel, rules: [length, Number(overlinesWin), opening] },
  });
}
