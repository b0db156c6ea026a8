/** Adds a table to `sums`. `source` says which entry of the table each sum takes. */
export function addImage(sums: usize, table: usize, source: usize, size: i32): void {
  for (let at = 0; at < 2 * size; at += 2) {
    const sum = i32(load<i16>(sums + at)) + load<i16>(table + 2 * load<u16>(source + at));
    // A sum past 16 bits is a certain result many times over, so it loses nothing by stopping there.
    store<i16>(sums + at, max(-32768, min(32767, sum)));
  }
}
