import { gridSymmetries, identity, InputError, type Permutation } from '@x/core';
import { type Place, share, some } from './field';
import { foldBySteps, rowByRow } from './folds';
import { automorphisms, isLattice, neighboursOf } from './graph';
import type { Layers } from './layers';
import { extent } from './places';
import type { Traffic } from './traffic';

const MIN_SIDE = 3;
const MAX_GUESSES = 4;

/** How the places lie. */
export interface Geometry {
  rows: number;
  cols: number;
  /** From the top left; null for a place that is no square. */
  at: (Place | null)[];
  neighbours?: number[][];
  /** A fold that holds only if the rules show its symmetry. */
  isGuess?: boolean;
}

function framed(at: (Place | null)[]): Geometry {
  const kept = at.filter((place) => place !== null);
  const [[top, bottom], [left, right]] = [extent(kept, 0), extent(kept, 1)];
  return {
    rows: bottom - top + 1,
    cols: right - left + 1,
    at: at.map((place) => place && [place[0] - top, place[1] - left]),
  };
}

/** Drops walls, padding and squares that no piece can reach, as far as the samples can tell. */
function trimmed(
  at: Place[],
  { seen, isDense }: Layers,
  { games, walls, isCovered, steps }: Traffic,
  empty: number,
): Geometry {
  const isUsed = (square: number): boolean =>
    at[square].length === 2 && !walls.has(square) && (games[square] > 0 || seen.boards[0][square] !== empty);
  const used = at.filter((_, square) => isUsed(square));
  const ranges = [extent(used, 0), extent(used, 1)];
  const isPadded = !isDense || isCovered || (steps.length > 0 && used.length <= 0.55 * at.length);
  const colours = new Set(used.map(([row, col]) => (row + col) & 1));
  return framed(
    at.map((place, square) => {
      if (isUsed(square)) return place;
      const isOutside = place.some((part, axis) => part < ranges[axis][0] || part > ranges[axis][1]);
      const isOffColour = used.length >= 8 && !colours.has((place[0] + place[1]) & 1);
      return place.length < 2 || walls.has(square) || isCovered || isOffColour || (isPadded && isOutside)
        ? null
        : place;
    }),
  );
}

/** How much oftener than by chance a square is like the one below it. Gravity and captures raise it at the true width. */
function agreement({ seen }: Layers, { at }: Geometry): number {
  const squareAt = new Map(at.map((place, square) => [String(place), square]));
  const pairs = at.flatMap((place, square) =>
    place && squareAt.has(`${place[0] + 1},${place[1]}`)
      ? [[square, squareAt.get(`${place[0] + 1},${place[1]}`) as number]]
      : [],
  );
  const kept = at.flatMap((place, square) => (place ? [square] : []));
  const boards = some(seen.boards, 200);
  const alike = (list: number[][]): number =>
    boards.reduce((sum, board) => sum + share(list, ([a, b]) => board[a] === board[b]), 0) / boards.length;
  return (
    alike(pairs) -
    alike(
      kept.flatMap((square, index) =>
        [3, 5, 11].map((stride) => [square, kept[(index * stride + 2 * stride + 7) % kept.length]]),
      ),
    )
  );
}

/** Where nothing moves, the folds that make a whole rectangle, the likeliest first, and then no fold at all. */
function guesses(board: Layers, traffic: Traffic, lay: (at: Place[]) => Geometry): Geometry[] {
  const { places, isDense } = board;
  const least = places[traffic.games.findIndex(Boolean)][0];
  const folds = identity((places.length >> 1) + 1)
    .slice(MIN_SIDE)
    .flatMap((width) =>
      [...new Set([places[0][0], ...(isDense ? [] : [0, least])])].flatMap((first) => {
        const geometry = lay(places.map(([index]) => rowByRow(width, first)(index)));
        const { rows, cols, at } = geometry;
        const isWhole =
          at.filter(Boolean).length === rows * cols || (isDense && width * width === places.length);
        if (!isWhole || Math.min(rows, cols) < MIN_SIDE) return [];
        const likeness = agreement(board, geometry);
        return [
          {
            ...geometry,
            isGuess: rows !== cols && likeness < 0.05,
            rank: Number(rows === cols) + likeness + 0.02 * Math.min(rows / cols, cols / rows),
          },
        ];
      }),
    );
  const unique = [...new Map(folds.map((fold) => [String(fold.at), fold])).values()];
  const row = lay(places.map(([index]) => [0, index]));
  // A square number of squares is a square.
  const square = unique.find(({ rows, cols }) => rows === cols && rows > 4);
  if (square) return [square];
  const closed = identity(places.length).filter((square) => row.at[square]);
  return [
    ...unique.sort((a, b) => b.rank - a.rank).slice(0, MAX_GUESSES),
    framed(row.at.map((place, square) => place && [0, closed.indexOf(square)])),
  ];
}

/** The ways in which the places may lie. If there are several, symmetries must decide. */
export function geometriesOf(board: Layers, traffic: Traffic, empty: number): Geometry[] {
  const { places, seen } = board;
  const { grid } = seen.samples.game;
  const lay = (at: Place[]): Geometry => trimmed(at, board, traffic, empty);
  const isFlat = places[0].length === 1;
  const { steps } = traffic;
  if (grid && grid.rows * grid.cols > places.length && seen.samples.game.cells)
    throw new InputError(
      `grid has ${grid.rows * grid.cols} squares, but there are only ${places.length} cells`,
    );
  const isGiven = grid !== undefined && board.isDense && grid.rows * grid.cols <= places.length;
  if (isGiven && (isFlat || grid.cols !== extent(places, 1)[1] + 1)) {
    const at = places.map((_, index) => rowByRow(grid.cols)(index));
    const fitted = lay(at.map((place) => (place[0] < grid.rows ? place : [])));
    return [fitted];
  }
  if (isFlat && steps.length === 0) return guesses(board, traffic, lay);
  // Dice take pieces along a track, in steps of any length.
  const isTrack =
    seen.samples.game.hasChance &&
    !Number.isInteger(Math.sqrt(places.length)) &&
    share(steps, ({ from, to }) => Math.abs(to - from) <= 6) > 0.9;
  if (isFlat && isTrack) return [lay(places.map(([index]) => [0, index]))];
  const live = places.filter((_, square) => traffic.games[square] > 0);
  const fold = isFlat
    ? foldBySteps(
        steps.map((step) => ({ ...step, from: places[step.from][0], to: places[step.to][0] })),
        ...extent(live, 0),
      )
    : undefined;
  const geometry = lay(fold ? places.map(([index]) => fold(index)) : places);
  const neighbours = steps.length > 0 && geometry.rows > 1 ? neighboursOf(steps, places.length) : undefined;
  const hasHoles = geometry.at.filter(Boolean).length < geometry.rows * geometry.cols;
  if (!neighbours || isLattice(neighbours, steps, geometry.at, isFlat || hasHoles ? 0.8 : 0.5))
    return [geometry];
  if (!isFlat) return [{ ...geometry, neighbours }];
  const kept = identity(places.length).filter(
    (square) => geometry.at[square] && (traffic.games[square] > 0 || board.isDense),
  );
  const inRows = rowByRow(Math.ceil(Math.sqrt(kept.length)));
  return [
    {
      ...framed(places.map((_, square) => (kept.includes(square) ? inRows(kept.indexOf(square)) : null))),
      neighbours,
    },
  ];
}

/** The rearrangements of the places that the shape of the board allows, the identity first. */
export function rearrangements({ rows, cols, at, neighbours }: Geometry): Permutation[] {
  if (neighbours) return automorphisms(neighbours);
  const squareAt = new Map(
    at.flatMap((place, square) => (place ? [[place[0] * cols + place[1], square]] : [])),
  );
  const images = gridSymmetries(rows, cols).map((image) =>
    at.map((place, square) => (place ? (squareAt.get(image[place[0] * cols + place[1]]) ?? -1) : square)),
  );
  return [
    ...new Map(images.filter((image) => !image.includes(-1)).map((image) => [String(image), image])).values(),
  ];
}
