import type { Board } from '@x/core';
import type { Tuple } from './layout';
import { imagesOf } from './lookups';

/** A tuple that sees nothing that its host does not. */
export interface Guest {
  host: Tuple;
  /** For each of its cells, the place in the host that shows it. */
  places: number[];
}

const tellsAsMuch = (host: Tuple, { classes }: Tuple): boolean =>
  classes.every((found, state) => found === classes[host.classes.indexOf(host.classes[state])]);

/** The tuples that have a mirror image within another. No host is a guest. */
export function findGuests(board: Board, tuples: readonly Tuple[]): Map<Tuple, Guest> {
  const guests = new Map<Tuple, Guest>();
  const hostsOn = board.coordinates.map((): Tuple[] => []);
  const keyOf = (tuple: Tuple): string => imagesOf(board, tuple).map(String).sort().join(' ');
  const patterns = tuples.filter(({ tally, cells }) => !tally && cells.length > 0);
  for (const tuple of patterns.sort((a, b) => b.cells.length - a.cells.length)) {
    for (const cells of imagesOf(board, tuple)) {
      const host = hostsOn[cells[0]].findLast(
        (other) => cells.every((cell) => other.cells.includes(cell)) && tellsAsMuch(other, tuple),
      );
      // A board may list only some of its symmetries, and then an image has other images than the tuple does.
      if (!host || keyOf({ ...tuple, cells }) !== keyOf(tuple)) continue;
      guests.set(tuple, { host, places: cells.map((cell) => host.cells.indexOf(cell)) });
      break;
    }
    if (!guests.has(tuple)) for (const cell of tuple.cells) hostsOn[cell].push(tuple);
  }
  return guests;
}
