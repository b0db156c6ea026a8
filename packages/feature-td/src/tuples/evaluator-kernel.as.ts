// The twin of the sum in evaluator.ts.
import { cells, turn } from '@x/core/assembly/rules.as';
import { WEIGHT_SCALE } from './constants';
import { current, lookupCount, refresh, tableStarts } from './lookups.as';

export { initLookups, lookupBytes } from './lookups.as';

let weights: usize = 0;

export function useWeights(address: usize): void {
  weights = address;
}

export function evaluate(): f32 {
  const mover = turn();
  const set = weights + 2 * refresh(cells(), mover);
  let index = current;
  let table = tableStarts;
  let sum = 0;
  // Look-ups come in pairs more often than not, and a loop of two halves the branches.
  for (const end = index + 2 * (lookupCount & ~1); index < end; index += 4, table += 8) {
    sum += load<i16>(set + 2 * (load<i32>(table) + load<u16>(index)));
    sum += load<i16>(set + 2 * (load<i32>(table, 4) + load<u16>(index, 2)));
  }
  if (lookupCount & 1) sum += load<i16>(set + 2 * (load<i32>(table) + load<u16>(index)));
  const signed = mover ? -sum : sum;
  return f32(signed) / f32(WEIGHT_SCALE);
}
