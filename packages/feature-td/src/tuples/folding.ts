import { type Board, KernelMemory } from '@x/core';
import kernel from './folding-kernel.wasm';
import { radixOf, setCount, setSize, tableSize, tableStarts, type Tuple, type TupleLayout } from './layout';
import { compileReadings, imagesOf, type Lookups, type Reading } from './lookups';
import { findGuests } from './nesting';

/** Adds one table to another, within a set of the model's tables and the folded ones that follow it. */
export interface Addition {
  from: number;
  to: number;
  /** For each entry that is added to, the entry that it takes. */
  source: Uint16Array;
}

interface FoldingKernel {
  addImage(sums: number, table: number, source: number, size: number): void;
}

/** Each call overwrites what the last one gave. */
export type Fold = (weights: Int16Array) => Int16Array;

/** For each index of `host`, the index of a tuple that reads these places of it. */
function sourceOf(host: Tuple, tuple: Tuple, places: readonly number[]): Uint16Array {
  const source = new Uint16Array(tableSize(host));
  if (host.tally) return source.map((_, index) => index);
  const radix = radixOf(host);
  for (let place = 0, filled = 1; place < host.cells.length; place++, filled *= radix) {
    const stride = places.reduce((sum, read, at) => (read === place ? sum + radixOf(tuple) ** at : sum), 0);
    for (let digit = radix - 1; digit >= 0; digit--) {
      const share = stride * (tuple.classes[host.classes.indexOf(digit)] ?? 0);
      for (let index = 0; index < filled; index++) source[digit * filled + index] = source[index] + share;
    }
  }
  return source;
}

function kernelFolder(layout: TupleLayout, additions: readonly Addition[], foldedSize: number): Fold {
  const memory = new KernelMemory();
  const { addImage } = memory.link<FoldingKernel>(kernel);
  const [sets, size] = [setCount(layout), setSize(layout)];
  const bench = memory.allocate(2 * (size + foldedSize));
  const steps = additions.map(({ from, to, source }) => [to, from, memory.store(source), source.length]);
  const folded = new Int16Array(sets * foldedSize);
  return (weights) => {
    const tables = new Int16Array(memory.bytes.buffer, bench, size + foldedSize);
    for (let set = 0; set < sets; set++) {
      tables.fill(0, size).set(weights.subarray(set * size, (set + 1) * size));
      for (const [to, from, source, length] of steps)
        addImage(bench + 2 * to, bench + 2 * from, source, length);
      folded.set(tables.subarray(size), set * foldedSize);
    }
    return folded;
  };
}

/**
 * A tuple that lies within another is added into its table. Mirror images that cover the same cells, as those of a
 * central window do, become one look-up in the sum of their tables. That gives the same values with fewer look-ups.
 */
export function foldLookups(
  board: Board,
  layout: TupleLayout,
  folder = kernelFolder,
): { lookups: Lookups; fold: Fold } {
  const [guests, starts, first] = [findGuests(board, layout.tuples), tableStarts(layout), setSize(layout)];
  const startOf = (tuple: Tuple): number => starts[layout.tuples.indexOf(tuple)];
  const additions = [...guests].map(([tuple, { host, places }]) => ({
    from: startOf(tuple),
    to: startOf(host),
    source: sourceOf(host, tuple, places),
  }));
  const readings: Reading[] = [];
  let size = 0;
  for (const tuple of layout.tuples.filter((other) => !guests.has(other))) {
    const images = imagesOf(board, tuple);
    const keys = images.map((cells) => cells.toSorted().join());
    const byKind = new Map<string, number>();
    for (const key of new Set(keys)) {
      const alike = images.filter((_, image) => keys[image] === key);
      const orders = alike.map((cells) => cells.map((cell) => alike[0].indexOf(cell)));
      const kind = orders.map(String).sort().join(' ');
      if (!byKind.has(kind)) {
        byKind.set(kind, size);
        for (const order of orders)
          additions.push({ from: startOf(tuple), to: first + size, source: sourceOf(tuple, tuple, order) });
        size += tableSize(tuple);
      }
      readings.push({ tuple, cells: alike[0], tableStart: byKind.get(kind) as number });
    }
  }
  return {
    lookups: compileReadings(board, layout, readings, size),
    fold: folder(layout, additions, size),
  };
}
