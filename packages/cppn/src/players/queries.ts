import { identity } from '@x/core';
import { type Encoding, foldOf, shapeOf } from './encoding';
import { type NetworkGame, squaresOf } from './pieces';

/** A square's coordinates run from -SPAN to SPAN on a board of any size. Offsets are in whole squares. */
const SPAN = 2;

/** Where a network is asked for a weight: at which point, and from which output. */
export type Query = readonly [point: readonly number[], output: number];

/** All the weights of patterns or of a substrate. */
export interface Queries {
  /** One for each pattern, or for each cell. Row by row, what it adds to the squares around it. */
  stamps: Query[][];
  /** For each cell, what its square is worth by itself, or its hidden node's bias. */
  bases: Query[];
  /** For each cell, the weight from its hidden node to the output. */
  outputs: Query[];
}

export function queriesFor(game: NetworkGame, encoding: Encoding): Queries {
  const { board } = game;
  const { radius, form } = encoding;
  const fold = foldOf(board, encoding);
  const side = 2 * radius + 1;
  const scaled = (line: number, count: number): number => (SPAN * (2 * line - count + 1)) / (count - 1 || 1);
  const placeOf = (row: number, col: number): number[] => [scaled(col, board.cols), scaled(row, board.rows)];
  const squares = squaresOf(board);
  // From the square to the piece, as in the paper.
  const offsets = identity(side * side).map((index) => [
    radius - (index % side),
    radius - Math.floor(index / side),
  ]);
  const onSquares = (output: number, ...rest: number[]): Query[] =>
    squares.map(({ row, col }) => [fold([...placeOf(row, col), ...rest]), output]);
  if (form === 'patterns') {
    const kindCount = shapeOf(game, encoding).outputs.length - 1;
    const stamps = identity(kindCount).map((kind) => offsets.map((offset): Query => [fold(offset), kind]));
    return { stamps, bases: onSquares(kindCount), outputs: [] };
  }
  const stamps = squares.map(({ row, col }) =>
    offsets.map(([dx, dy]): Query => [fold([...placeOf(row - dy, col - dx), dx, dy]), 0]),
  );
  return { stamps, outputs: onSquares(1, 0, 0), bases: onSquares(2, 0, 0) };
}
