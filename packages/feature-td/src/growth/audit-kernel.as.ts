// The twin of plain-audit.fixture.ts.
import { boardBytes, current, lookupCount, refresh, tableStarts } from '../tuples/lookups.as';

export { initLookups, lookupBytes } from '../tuples/lookups.as';

/** An entry is four numbers: the sums of the errors in either half of the games, and then their counts. */
export function gather(entries: usize, half: i32, records: usize, end: usize): void {
  const one = f32x4.replace_lane(f32x4.splat(0), 2, 1);
  for (let record = records; record < end; record += boardBytes + 8) {
    const set = entries + 16 * refresh(record, load<u8>(record + boardBytes, 4));
    const first = f32x4.replace_lane(one, 0, load<f32>(record + boardBytes));
    const added = half ? v128.shuffle<f32>(first, first, 1, 0, 3, 2) : first;
    for (let lookup = 0; lookup < lookupCount; lookup++) {
      const entry = set + 16 * (load<i32>(tableStarts + 4 * lookup) + load<u16>(current + 2 * lookup));
      v128.store(entry, f32x4.add(v128.load(entry), added));
    }
  }
}
