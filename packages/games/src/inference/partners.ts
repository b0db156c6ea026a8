import { identity } from '@x/core';
import { counterValue } from '../reading/cell-reader';
import { getter } from '../reading/paths';
import type { Leaf } from '../reading/reading';
import type { Gauge } from './counters';
import type { Claim } from './mirror';

/** Where a claim takes the cells off the board. */
export interface Partners {
  /** -1 for a cell that has no image. */
  cells: number[];
  /** For each cell, the values that become others, such as one seat's name or a lead. */
  values: Map<Leaf, Leaf>[];
}

/** What each value becomes, if the two lists agree on that. Of more than `most`, numbers may only change their sign. */
function translation(from: readonly Leaf[], to: readonly Leaf[], most: number): Map<Leaf, Leaf> | undefined {
  const map = new Map(from.map((value, index) => [value, to[index]]));
  const isOneToOne =
    new Set(map.values()).size === map.size && from.every((value, index) => map.get(value) === to[index]);
  const isNegation = [...map].every(
    ([value, image]) => typeof value !== 'number' || value === 0 - Number(image),
  );
  return isOneToOne && map.size > 1 && (isNegation || map.size <= most) ? map : undefined;
}

/** Finds each cell's image from the games that were followed: the cell that showed what it did. */
export function partnersOf({ images, shift }: Claim, gauges: readonly Gauge[], seats: number): Partners {
  const own = gauges.map(({ values }) => images.map(([frame]) => values[frame]));
  const mirrored = gauges.map(({ path, reads }) => {
    const part = getter(path);
    return images.map(([, view]) => counterValue(reads, part(view)));
  });
  const cells = gauges.map(({ isClock }, cell) => (isClock ? cell : -1));
  const values = gauges.map(() => new Map<Leaf, Leaf>());
  const options = (cell: number): number[] =>
    [cell, ...identity(gauges.length)].filter(
      (other) => !cells.includes(other) && gauges[other].reads === gauges[cell].reads,
    );
  const kinds = own.map((list) => new Set(list).size);
  // Cells that varied choose first, since any still cell matches any other.
  const order = identity(gauges.length)
    .filter((cell) => cells[cell] < 0)
    .sort((a, b) => kinds[b] - kinds[a]);
  for (const cell of order)
    cells[cell] =
      options(cell).find((other) => own[cell].every((value, at) => value === mirrored[other][at])) ?? -1;
  for (const cell of shift ? order.filter((other) => cells[other] < 0) : []) {
    const most = gauges[cell].reads === 'amount' ? seats + 1 : Infinity;
    cells[cell] = options(cell).find((other) => translation(own[cell], mirrored[other], most)) ?? -1;
    if (cells[cell] >= 0)
      values[cell] = translation(own[cell], mirrored[cells[cell]], most) as Map<Leaf, Leaf>;
  }
  return { cells, values };
}
