import { KernelMemory } from '@x/core';
import { recordBytes } from './experience';
import kernel from './learner-kernel.wasm';
import { linkWithLookups } from './link-lookups';
import type { Lookups } from './lookups';
import type { Tables } from './plain-tables';

interface LearnerKernel {
  initLearner(places: number, lookupsApart: number): void;
  learn(tables: number, records: number, end: number, rate: number): void;
  publish(
    tables: number,
    averages: number,
    count: number,
    share: number,
    latest: number,
    averaged: number,
  ): void;
}

const RECORDS_PER_CALL = 4096;

export function kernelTables(lookups: Lookups, weightCount: number): Tables {
  const memory = new KernelMemory();
  const linked = linkWithLookups<LearnerKernel>(memory, kernel, lookups);
  // Every table has as many look-ups, side by side, so a quarter of the tables further on is another table.
  const tableCount = new Set(lookups.tableStarts).size;
  const lookupsApart = Math.floor(tableCount / 4) * (lookups.count / tableCount);
  linked.initLearner(memory.allocate(4 * lookups.width), lookupsApart);
  const [tables, averages, latest, averaged] = [8, 4, 2, 2].map((bytes) =>
    memory.allocate(bytes * (weightCount + 3)),
  );
  const inboxBytes = RECORDS_PER_CALL * recordBytes(lookups.cellCount);
  const inbox = memory.allocate(inboxBytes);
  const weightsAt = (address: number): Int16Array =>
    new Int16Array(memory.bytes.buffer, address, weightCount);
  return {
    entries: () => memory.floats.subarray(tables / 4, tables / 4 + 2 * weightCount),
    averages: () => memory.floats.subarray(averages / 4, averages / 4 + weightCount),
    learn(records, rate, watch) {
      for (let start = 0; start < records.length; start += inboxBytes) {
        const part = records.subarray(start, start + inboxBytes);
        memory.bytes.set(part, inbox);
        linked.learn(tables, inbox, inbox + part.length, rate);
        watch?.(memory.bytes.subarray(inbox, inbox + part.length));
      }
    },
    publish: (share) => linked.publish(tables, averages, weightCount, share, latest, averaged),
    latest: () => weightsAt(latest),
    averaged: () => weightsAt(averaged).slice(),
  };
}
