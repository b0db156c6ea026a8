// Agent files of version 1 hold no reading, only tables over the cells and states found here. So nothing in this
// folder may change what it gives for the same rules.
import { type Board, gridCoordinates, identity, InputError, type Permutation } from '@x/core';
import type { Playable } from '../inference/playable';
import { cellReader } from './cell-reader';
import { sampleGames } from './samples';
import { findShape, largestTable, leavesOf, MAX_CELLS, type Shape } from './shape';
import { findSymmetries } from './symmetries';

const MIN_SIDE = 3;

export interface FoundBoard {
  board: Board;
  /** The same array every time. */
  readCells(state: unknown): Uint8Array;
}

/** Numbers the leaves, the grid's first, and gives the grid's possible sizes. */
function numberCells(shape: Shape, grid: Playable['grid']): { cellCount: number; sizes: [number, number][] } {
  const leaves = leavesOf(shape);
  const found = largestTable(shape);
  const gridCount = grid ? grid.rows * grid.cols : 0;
  if (gridCount > leaves.length)
    throw new InputError(`grid has ${gridCount} squares, but there are only ${leaves.length} cells`);
  const table = grid
    ? [(found.flat().length >= gridCount ? found.flat() : leaves).slice(0, gridCount)]
    : found.flat().length >= MIN_SIDE
      ? found
      : [leaves];
  const width = Math.max(...table.map((row) => row.length));
  table.forEach((row, index) => row.forEach((leaf, col) => (leaf.cell = index * width + col)));
  let cellCount = table.length * width;
  for (const leaf of leaves) if (leaf.cell < 0 && leaf.varies) leaf.cell = cellCount++;
  if (cellCount === 0 || cellCount > MAX_CELLS) {
    throw new InputError(
      `the state has ${cellCount} leaves, where learners take 1 to ${MAX_CELLS}; give the game a cells function`,
    );
  }
  if (grid) return { cellCount, sizes: [[grid.rows, grid.cols]] };
  const folds = identity(width).filter(
    (cols) => table.length === 1 && cols >= MIN_SIDE && width % cols === 0 && width / cols >= MIN_SIDE,
  );
  return {
    cellCount,
    sizes: folds.length > 0 ? folds.map((cols) => [width / cols, cols]) : [[table.length, width]],
  };
}

/** How often a cell equals the one a row below. Gravity, captures and winning lines all raise it at the true width. */
function verticalAgreement(boards: Uint8Array[], rows: number, cols: number): number {
  const agreeing = boards.reduce(
    (sum, cells) =>
      sum + identity((rows - 1) * cols).filter((cell) => cells[cell] === cells[cell + cols]).length,
    0,
  );
  return agreeing / ((rows - 1) * cols || 1);
}

/** Works out a game's cells, their states, how they lie and their symmetries, from random play. */
export function findBoard(rules: Playable, visible: (state: unknown) => unknown): FoundBoard {
  const games = sampleGames(rules);
  const views = games.map((states) => states.map(visible));
  const shape = findShape(views);
  const { cellCount, sizes } = numberCells(shape, rules.grid);
  const { read, states } = cellReader(shape, cellCount, views.flat());
  const readCells = (state: unknown): Uint8Array => read(visible(state));
  const finals = games.map((played) => readCells(played.at(-1)).slice());

  // A flat array folds where the rules show the most symmetry; failing that into a square, or where rows agree.
  const [{ rows, cols, symmetries }] = sizes
    .map(([rows, cols]) => ({
      rows,
      cols,
      symmetries: findSymmetries(rules, games, readCells, rows, cols),
      agreement: verticalAgreement(finals, rows, cols),
    }))
    .sort(
      (a, b) =>
        b.symmetries.length - a.symmetries.length ||
        Number(b.rows === b.cols) - Number(a.rows === a.cols) ||
        b.agreement - a.agreement,
    );
  const offGrid = identity(cellCount).slice(rows * cols);
  const board: Board = {
    rows,
    cols,
    coordinates: [...gridCoordinates(rows, cols), ...offGrid.map(() => null)],
    states,
    symmetries: symmetries.map((symmetry): Permutation => [...symmetry, ...offGrid]),
  };
  return { board, readCells };
}
