import type { Board } from '@x/core';
import { lines, pairsOf, placements, rectangle } from '@x/feature-td/internal';

export const MAX_PAIRED_CELLS = 32;
/** With more kinds than this, what stands on a square is a tile or a count rather than a piece. */
const FEW_KINDS = 8;
/** Few kinds, on a small board, leave room for larger windows. */
const MAX_LARGE_WINDOW = 6000;

/** Each square with each of its neighbours, and with each two of them. */
const aroundEach = (neighbours: NonNullable<Board['neighbours']>): number[][] =>
  neighbours.flatMap((near, cell) => [
    ...near.map((other) => [cell, other]),
    ...pairsOf(near).map((pair) => [cell, ...pair]),
  ]);

/** The sets of squares that get a table. `kinds` is how many things can stand on one. */
export function shapesOn(board: Board, squares: readonly number[], kinds: number): number[][] {
  const windows = (rows: number, cols: number): number[][] => [
    ...placements(board, rectangle(rows, cols)),
    ...(rows === cols ? [] : placements(board, rectangle(cols, rows))),
  ];
  const isSmall = squares.length <= MAX_PAIRED_CELLS;
  function patterns(): number[][] {
    if (board.neighbours) return aroundEach(board.neighbours);
    if (kinds > FEW_KINDS) return [...windows(2, 2), ...windows(1, 4)];
    return [
      ...windows(2, 2),
      ...lines(board, 3, 4),
      ...(isSmall && kinds ** 6 <= MAX_LARGE_WINDOW ? windows(2, 3) : []),
    ];
  }
  // On a small board pieces, and counts in a row of pits, act on each other from afar.
  const isPaired = isSmall && (kinds <= FEW_KINDS || (board.survey?.holdsCounts && board.rows <= 2));
  return [
    ...squares.map((cell) => [cell]),
    ...(isPaired ? pairsOf(squares) : []),
    ...patterns().filter((cells) => cells.every((cell) => squares.includes(cell))),
  ];
}
