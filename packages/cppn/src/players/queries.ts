import { identity } from '@x/core';
import { type Encoding, foldOf, shapeOf } from './encoding';
import { landmarksOf, zonesOf } from './landmarks';
import { type NetworkGame, squaresOf } from './pieces';

/** A square's coordinates run from -SPAN to SPAN on a board of any size. Offsets are in whole squares. */
const SPAN = 2;

/** Where a network is asked for a weight: at which point, and from which output. */
export type Query = readonly [point: readonly number[], output: number];

/** All the weights of patterns or of a substrate. */
export interface Queries {
  /** Row by row, what a piece adds to the squares around it. */
  stamps: Query[][];
  /** For each cell, its stamp. Where kinds of piece have their own, the others follow it. */
  firstStamps: number[];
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
  const isPatterns = form === 'patterns';
  const kindCount = shapeOf(game, encoding).outputs.length - (isPatterns ? 1 : 2);
  const [landmarks, zones] = encoding.landmarks ? [landmarksOf(fold), zonesOf(board)] : [[], []];
  function marksOf(place?: readonly number[]): number[] {
    const name = place && encoding.landmarks && String(fold(place));
    return landmarks.map((landmark) => Number(landmark === name));
  }
  const onSquares = (output: number, ...rest: number[]): Query[] =>
    squares.map(({ row, col }, cell) => [
      [...fold([...placeOf(row, col), ...rest]), ...marksOf(zones[cell]), ...marksOf()],
      output,
    ]);
  const rest = isPatterns
    ? { bases: onSquares(kindCount), outputs: [] }
    : { bases: onSquares(kindCount + 1, 0, 0), outputs: onSquares(kindCount, 0, 0) };
  if (!isPatterns && !encoding.landmarks) {
    const stamps = squares.map(({ row, col }) =>
      offsets.map(([dx, dy]): Query => [fold([...placeOf(row - dy, col - dx), dx, dy]), 0]),
    );
    return { ...rest, stamps, firstStamps: identity(squares.length) };
  }

  // The pieces of a zone share their stamps, and the zone is marked only for the squares beside them.
  const homes = squares.map((_, cell) => zones[cell] && (isPatterns ? fold(zones[cell]) : zones[cell]));
  const distinct = new Map(homes.map((zone) => [String(zone), zone]));
  const stamps = [...distinct.values()].flatMap((zone) => {
    const points = offsets.map((offset) => [
      ...fold(isPatterns ? offset : [...(zone ?? [0, 0]), ...offset]),
      ...marksOf(Math.max(...offset.map(Math.abs)) === 1 ? zone : undefined),
      ...marksOf(offset),
    ]);
    return identity(kindCount).map((kind) => points.map((point): Query => [point, kind]));
  });
  const names = [...distinct.keys()];
  return { ...rest, stamps, firstStamps: homes.map((zone) => kindCount * names.indexOf(String(zone))) };
}
