import { type Board, KernelMemory } from '@x/core';
import kernel from './folding-kernel.wasm';
import { radixOf, setCount, setSize, tableSize, type Tuple, type TupleLayout } from './layout';
import { compileReadings, imagesOf, type Lookups, type Reading } from './lookups';

/** A table that is the sum of one table's mirror images. For each image but the first, a source says where its entries come from. */
export interface FoldedTable {
  from: number;
  to: number;
  size: number;
  sources: Uint16Array[];
}

interface FoldingKernel {
  addImage(sums: number, table: number, source: number, size: number): void;
}

/** Each call overwrites what the last one gave. */
export type Fold = (weights: Int16Array) => Int16Array;

/** For each index of a tuple, the index that it has when its cells are read in this order. */
function reordered(tuple: Tuple, order: readonly number[]): Uint16Array {
  const sources = new Uint16Array(tableSize(tuple));
  if (tuple.tally) return sources.map((_, index) => index);
  const radix = radixOf(tuple);
  for (let place = 0, filled = 1; place < order.length; place++, filled *= radix) {
    const stride = order.reduce((sum, read, at) => (read === place ? sum + radix ** at : sum), 0);
    for (let index = filled; index < filled * radix; index++)
      sources[index] = sources[index - filled] + stride;
  }
  return sources;
}

function kernelFolder(layout: TupleLayout, tables: readonly FoldedTable[], foldedSize: number): Fold {
  const memory = new KernelMemory();
  const { addImage } = memory.link<FoldingKernel>(kernel);
  const sets = setCount(layout);
  const unfoldedSize = setSize(layout);
  const [weights, folded] = [unfoldedSize, foldedSize].map((size) => memory.allocate(2 * sets * size));
  const stored = tables.map(({ sources }) => sources.map((source) => memory.store(source)));
  return (given) => {
    new Int16Array(memory.bytes.buffer, weights).set(given);
    for (let set = 0; set < sets; set++) {
      tables.forEach(({ from, to, size }, index) => {
        const table = weights + 2 * (from + set * unfoldedSize);
        const sums = folded + 2 * (to + set * foldedSize);
        memory.bytes.copyWithin(sums, table, table + 2 * size);
        for (const source of stored[index]) addImage(sums, table, source, size);
      });
    }
    return new Int16Array(memory.bytes.buffer, folded, sets * foldedSize);
  };
}

/**
 * Mirror images that cover the same cells, as those of a central window do, become one look-up in the sum
 * of their tables. That leaves out about a third of the look-ups, and gives the same values.
 */
export function foldLookups(
  board: Board,
  layout: TupleLayout,
  folder = kernelFolder,
): { lookups: Lookups; fold: Fold } {
  const readings: Reading[] = [];
  const tables: FoldedTable[] = [];
  let [from, size] = [0, 0];
  for (const tuple of layout.tuples) {
    const images = imagesOf(board, tuple);
    const keys = images.map((cells) => cells.toSorted().join());
    const starts = new Map<string, number>();
    for (const key of new Set(keys)) {
      const alike = images.filter((_, image) => keys[image] === key);
      const orders = alike.map((cells) => cells.map((cell) => alike[0].indexOf(cell)));
      const kind = orders.map(String).sort().join(' ');
      if (!starts.has(kind)) {
        starts.set(kind, size);
        const sources = orders.slice(1).map((order) => reordered(tuple, order));
        tables.push({ from, to: size, size: tableSize(tuple), sources });
        size += tableSize(tuple);
      }
      readings.push({ tuple, cells: alike[0], tableStart: starts.get(kind) as number });
    }
    from += tableSize(tuple);
  }
  return {
    lookups: compileReadings(board, layout, readings, size),
    fold: folder(layout, tables, size),
  };
}
