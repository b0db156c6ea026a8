import { type Board, identity } from '@x/core';
import type { Fold } from '../painting/symmetry';

export const [ZONE, OFFSET] = ['zone', 'offset'];

/** Zones and near offsets are both the places from -2 to 2 each way. These are their names, one for all mirror images. */
export const landmarksOf = (fold: Fold): string[] => [
  ...new Set(identity(25).map((at) => String(fold([(at % 5) - 2, Math.floor(at / 5) - 2])))),
];

/** -2 and 2 at the two edges, -1 and 1 next to them, and 0 further in. */
const band = (line: number, count: number): number => Math.max(0, line - count + 3) - Math.max(0, 2 - line);

/** Each cell's zone, as x and y. A grid of any size has the same 25 at most, and a cell off the grid has none. */
export const zonesOf = ({ coordinates, rows, cols }: Board): (number[] | undefined)[] =>
  coordinates.map((square) => (square ? [band(square.col, cols), band(square.row, rows)] : undefined));

/** Where each cell's zone comes among the landmarks, or -1. */
export function zoneNumbers(board: Board, fold: Fold): number[] {
  const landmarks = landmarksOf(fold);
  return zonesOf(board).map((zone) => (zone ? landmarks.indexOf(String(fold(zone))) : -1));
}
