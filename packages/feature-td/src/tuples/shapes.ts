import { type Board, identity } from '@x/core';

type Offset = readonly [row: number, col: number];

export const DIRECTIONS: Offset[] = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

export function cellFinder({ coordinates, rows, cols }: Board): (row: number, col: number) => number {
  const cells = new Int32Array(rows * cols).fill(-1);
  coordinates.forEach((at, cell) => at && (cells[at.row * cols + at.col] = cell));
  return (row, col) => (row >= 0 && row < rows && col >= 0 && col < cols ? cells[row * cols + col] : -1);
}

/** Every place where the shape fits on the grid. */
export function placements(board: Board, shape: readonly Offset[]): number[][] {
  const cellAt = cellFinder(board);
  return board.coordinates
    .map((at) => shape.map(([down, across]) => (at ? cellAt(at.row + down, at.col + across) : -1)))
    .filter((cells) => !cells.includes(-1));
}

export const rectangle = (rows: number, cols: number): Offset[] =>
  identity(rows * cols).map((index) => [Math.floor(index / cols), index % cols]);

/** Rows, columns and diagonals of at least `shortest` cells: whole, or as windows of `longest`. */
export function lines(board: Board, shortest: number, longest: number): number[][] {
  const cellAt = cellFinder(board);
  return DIRECTIONS.flatMap(([down, across]) =>
    board.coordinates.flatMap((at) => {
      if (!at) return [];
      const run = identity(longest).map((steps) => cellAt(at.row + steps * down, at.col + steps * across));
      if (!run.includes(-1)) return [run];
      const isWholeLine = cellAt(at.row - down, at.col - across) < 0 && run.indexOf(-1) >= shortest;
      return isWholeLine ? [run.slice(0, run.indexOf(-1))] : [];
    }),
  );
}

export const pairsOf = (cells: readonly number[]): number[][] =>
  cells.flatMap((first, index) => cells.slice(index + 1).map((second) => [first, second]));

/** One of each set of mirror images, since they will share a table. */
export function withoutImages(board: Board, shapes: readonly number[][]): number[][] {
  const seen = new Set<string>();
  return shapes.filter((cells) => {
    const keys = board.symmetries.map((symmetry) =>
      cells
        .map((cell) => symmetry[cell])
        .sort((a, b) => a - b)
        .join(),
    );
    if (seen.has(keys[0])) return false;
    for (const key of keys) seen.add(key);
    return true;
  });
}

/** The cells within each window of this size, where a board has holes too. One that lies within another is left out. */
export function clippedWindows(board: Board, rows: number, cols: number): number[][] {
  const cellAt = cellFinder(board);
  const windows = rectangle(Math.max(0, board.rows - rows + 1), Math.max(0, board.cols - cols + 1)).map(
    ([top, left]) =>
      rectangle(rows, cols)
        .map(([down, across]) => cellAt(top + down, left + across))
        .filter((cell) => cell >= 0),
  );
  return largest(windows);
}

/** On a board that is no grid: each cell with its neighbours at a reach of 1, and each two neighbours with all of theirs at 2. */
export function surroundings(neighbours: readonly (readonly number[])[], reach: number): number[][] {
  const around = (cell: number): number[] => [cell, ...neighbours[cell]];
  const edges = neighbours.flatMap((others, cell) =>
    others.filter((other) => other > cell).map((other) => [cell, other]),
  );
  if (reach === 1) return largest(identity(neighbours.length).map(around));
  return reach === 0 ? edges : largest(edges.map((edge) => [...new Set(edge.flatMap(around))]));
}

const largest = (shapes: number[][]): number[][] =>
  shapes.filter(
    (shape) =>
      shape.length > 1 &&
      !shapes.some((other) => other.length > shape.length && shape.every((cell) => other.includes(cell))),
  );
