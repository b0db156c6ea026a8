// The twin of folding-kernel.as.ts. Only tests use it.
import type { Addition, Fold } from './folding';
import { setCount, setSize, type TupleLayout } from './layout';

export function plainFolder(layout: TupleLayout, additions: readonly Addition[], foldedSize: number): Fold {
  const [sets, size] = [setCount(layout), setSize(layout)];
  return (weights) => {
    const folded = new Int16Array(sets * foldedSize);
    for (let set = 0; set < sets; set++) {
      const tables = new Int16Array(size + foldedSize);
      tables.set(weights.subarray(set * size, (set + 1) * size));
      for (const { from, to, source } of additions) {
        source.forEach((taken, index) => {
          tables[to + index] = Math.max(-32768, Math.min(32767, tables[to + index] + tables[from + taken]));
        });
      }
      folded.set(tables.subarray(size), set * foldedSize);
    }
    return folded;
  };
}
