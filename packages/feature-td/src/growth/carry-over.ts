import { identity } from '@x/core';
import { setSize, stageCount, tableSize, tableStarts, type TupleLayout, weightCount } from '../tuples/layout';
import type { TupleLearnerState } from '../tuples/learner';

/** For each stage of the new layout, the stage of the old one that it takes over from. */
function parentsOf(old: TupleLayout, next: TupleLayout): number[] {
  const { from, few } = old.stages ?? { from: [], few: 0 };
  const byTotal = [0, ...(next.stages?.from ?? [])].map((first) => from.filter((cut) => cut <= first).length);
  return next.stages?.few ? [...byTotal, few ? stageCount(old) - 1 : 0] : byTotal;
}

/** A learner's state for a layout with more stages or other tuples. A new tuple starts at zero, so it changes no value. */
export function carryOver(old: TupleLayout, next: TupleLayout, state: TupleLearnerState): TupleLearnerState {
  const [oldSize, nextSize, turns] = [setSize(old), setSize(next), old.byTurn ? 2 : 1];
  const [oldStarts, nextStarts, parents] = [tableStarts(old), tableStarts(next), parentsOf(old, next)];
  const entries = new Float32Array(2 * weightCount(next));
  const averages = new Float32Array(weightCount(next));

  function copy(source: number, target: number, size: number, heirs: number): void {
    averages.set(state.averages.subarray(source, source + size), target);
    entries.set(state.entries.subarray(2 * source, 2 * (source + size)), 2 * target);
    // Each heir has seen only its share of the errors, and takes steps to match.
    for (let at = 2 * target + 1; heirs > 1 && at < 2 * (target + size); at += 2) entries[at] /= heirs;
  }

  parents.forEach((parent, stage) => {
    const heirs = parents.filter((other) => other === parent).length;
    for (const turn of identity(turns)) {
      const [source, target] = [(parent * turns + turn) * oldSize, (stage * turns + turn) * nextSize];
      next.tuples.forEach((tuple, index) => {
        const was = old.tuples.indexOf(tuple);
        if (was >= 0) copy(source + oldStarts[was], target + nextStarts[index], tableSize(tuple), heirs);
      });
    }
  });
  return { entries, averages, batches: state.batches };
}
