// The twin of folding-kernel.as.ts. Only tests use it.
import type { Fold, FoldedTable } from './folding';
import { setCount, setSize, type TupleLayout } from './layout';

export function plainFolder(layout: TupleLayout, tables: readonly FoldedTable[], foldedSize: number): Fold {
  const sets = setCount(layout);
  return (weights) => {
    const folded = new Int16Array(sets * foldedSize);
    for (let set = 0; set < sets; set++) {
      for (const { from, to, size, sources } of tables) {
        const table = weights.subarray(from + set * setSize(layout));
        for (let index = 0; index < size; index++) {
          folded[to + set * foldedSize + index] = sources.reduce(
            (sum, source) => Math.max(-32768, Math.min(32767, sum + table[source[index]])),
            table[index],
          );
        }
      }
    }
    return folded;
  };
}
