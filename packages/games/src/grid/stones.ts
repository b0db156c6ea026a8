import { type Board, gridCoordinates, gridSymmetries, identity } from '@x/core';

export const STONE_SIDES = ['x', 'o'] as const;

/** A board whose cells are 0 when empty, and otherwise one more than their player. */
export function stoneBoard(rows: number, cols: number, changes: Partial<Board> = {}): Board {
  return {
    rows,
    cols,
    coordinates: gridCoordinates(rows, cols),
    states: [
      { name: '.', owner: null, value: 0 },
      { name: 'x', owner: 0, value: 1 },
      { name: 'o', owner: 1, value: 1 },
    ],
    symmetries: gridSymmetries(rows, cols),
    swap: { cells: identity(rows * cols), states: [0, 2, 1] },
    ...changes,
  };
}

export const leftRightSymmetries = (rows: number, cols: number): Board['symmetries'] =>
  gridSymmetries(rows, cols).slice(0, 2);
