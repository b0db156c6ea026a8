import { identity } from '@x/core';
import { nearestValue } from '../reading/nearest';
import type { Counter, Leaf } from '../reading/reading';
import type { Gauge } from './counters';
import { some, tally } from './field';
import type { Partners } from './partners';

const MAX_TILE = 65_536;

/** At most `limit` numbers to round to. Good play goes further than random play, so they reach past those seen. */
export function amountsFor(seen: readonly number[], limit: number): number[] {
  const sorted = [...new Set(seen)].sort((a, b) => a - b);
  const [least, most] = [sorted[0], sorted[sorted.length - 1]];
  if (
    least >= 0 &&
    most >= 16 &&
    sorted.every((amount) => Number.isInteger(amount) && (amount & (amount - 1)) === 0)
  )
    for (let tile = 2 * most; tile <= MAX_TILE; tile *= 2) sorted.push(tile);
  else if (sorted.every(Number.isInteger) && most - least < 2 * sorted.length && most - least < limit)
    return identity(Math.min(limit, Math.floor((most - least) * (sorted.length > 12 ? 1.25 : 1)) + 1)).map(
      (step) => least + step,
    );
  return sorted.length <= limit ? sorted : [...new Set([...some(sorted, limit - 1), most])];
}

/** Completes the pairs that are known to a rearrangement of all the values. */
export function permutationOf<Value>(values: readonly Value[], known: ReadonlyMap<Value, Value>): number[] {
  const to = values.map((value) => (known.has(value) ? values.indexOf(known.get(value) as Value) : -1));
  to.forEach((target, index) => to.indexOf(target) < index && (to[index] = -1));
  // Each open chain closes on its own start.
  return to.map((target, index) => {
    let start = index;
    while (target < 0 && to.includes(start)) start = to.indexOf(start);
    return target < 0 ? start : target;
  });
}

export interface Alphabets {
  counters: Counter[];
  /** The gauges in the order of the counters' cells. */
  order: number[];
  seen: number[][];
  /** For each counter, what the swap makes of its values. */
  swapped: number[][];
}

/** Cells that are each other's images, or lie in one array, share an alphabet. */
function groupsOf(gauges: readonly Gauge[], kept: readonly number[], links: readonly Partners[]): number[][] {
  const family = ({ name, reads }: Gauge): string => reads + name.replace(/(?<=.)\[\d+\]|\(.*\)$/g, '[]');
  const isText = ({ path }: Gauge): boolean =>
    path.some((step) => typeof step === 'object' && 'split' in step);
  const labels = gauges.map((gauge, cell) =>
    isText(gauge) ? cell : gauges.findIndex((other) => family(other) === family(gauge)),
  );
  for (const { cells } of links)
    for (const cell of kept) {
      const [from, to] = [labels[cell], labels[cells[cell]]];
      labels.forEach((label, other) => label === from && (labels[other] = to));
    }
  return [...new Set(kept.map((cell) => labels[cell]))].map((label) =>
    kept.filter((cell) => labels[cell] === label),
  );
}

/** Gives the cells off the board their alphabets, which have `room` states between them. */
export function alphabetsOf(
  gauges: readonly Gauge[],
  kept: readonly number[],
  links: readonly Partners[],
  swap: Partners | undefined,
  room: number,
): Alphabets {
  const groups = groupsOf(gauges, kept, links).slice(0, room >> 1);
  const counts = groups.map((cells) => tally(cells.flatMap((cell) => gauges[cell].values)));
  let limit = room;
  while (counts.reduce((sum, { size }) => sum + Math.min(limit, 2 * size), 0) > room) limit--;
  const counters = groups.map((cells, group) => {
    const { reads } = gauges[cells[0]];
    const images = new Map(cells.flatMap((cell) => [...(swap?.values[cell] ?? [])]));
    const found = [
      ...new Set([
        ...[...counts[group]].sort((a, b) => b[1] - a[1]).map(([value]) => value),
        ...images.values(),
      ]),
    ];
    const numbers = found.filter((value) => typeof value === 'number');
    const isLead =
      numbers.length > 2 &&
      images.size > 0 &&
      [...images].every(([value, image]) => value === 0 - Number(image));
    const sizes = isLead ? amountsFor(numbers.map(Math.abs), limit >> 1) : [];
    const values: Leaf[] =
      reads !== 'amount'
        ? found.slice(0, limit)
        : isLead
          ? [...new Set([...sizes.map((size) => 0 - size).reverse(), ...sizes])]
          : amountsFor(numbers, Math.min(limit, 2 * counts[group].size));
    const seen = values.map(() => 1);
    for (const [value, count] of counts[group]) seen[nearestValue(values, value)] += count;
    const counter = {
      cells: cells.map((cell) => ({ name: gauges[cell].name, path: gauges[cell].path })),
      reads,
      values,
    };
    return {
      counter,
      seen,
      swapped: isLead ? identity(values.length).reverse() : permutationOf(values, images),
    };
  });
  return {
    counters: counters.map(({ counter }) => counter),
    order: groups.flat(),
    seen: counters.map(({ seen }) => seen),
    swapped: counters.map(({ swapped }) => swapped),
  };
}
