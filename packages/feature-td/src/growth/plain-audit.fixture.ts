// The twin of audit-kernel.as.ts. Only tests use it.
import { forEachRecord } from '../tuples/experience';
import { weightCount } from '../tuples/layout';
import { compileLookups, Indexes } from '../tuples/lookups';

export function plainSums(board, layout, halves: Uint8Array[]): Float32Array {
  const lookups = compileLookups(board, layout);
  const indexes = new Indexes(lookups);
  const sums = new Float32Array(4 * weightCount(layout));
  halves.forEach((records, half) =>
    forEachRecord(records, lookups.cellCount, (cells, turn, error) => {
      const set = indexes.refresh(cells, turn);
      lookups.tableStarts.forEach((start, lookup) => {
        const entry = 4 * (set + start + indexes.current[lookup]);
        sums[entry + half] += error;
        sums[entry + 2 + half]++;
      });
    }),
  );
  return sums;
}
