import type { KernelMemory } from '@x/core';
import type { Lookups } from './lookups';

/** What every kernel that includes lookups.as.ts exports. */
interface LookupExports {
  lookupBytes(cells: number, width: number): number;
  initLookups(
    heap: number,
    count: number,
    width: number,
    cells: number,
    states: number,
    rows: number,
    tableStarts: number,
    secondSet: number,
    pieces: number,
    stageStarts: number,
    few: number,
  ): void;
}

export function linkWithLookups<Exports>(
  memory: KernelMemory,
  kernel: string,
  lookups: Lookups,
  functions?: object,
): Exports {
  const { count, width, cellCount, stateCount, rows, tableStarts, secondSet, pieces, stageStarts, few } =
    lookups;
  const linked = memory.link<LookupExports & Exports>(kernel, functions);
  const heap = memory.allocate(linked.lookupBytes(cellCount, width));
  linked.initLookups(
    heap,
    count,
    width,
    cellCount,
    stateCount,
    memory.store(rows),
    memory.store(tableStarts),
    secondSet,
    memory.store(pieces),
    memory.store(stageStarts),
    few,
  );
  return linked;
}
