/** The twin of src/hash.ts. The cells are padded with zeros to a whole word. */
export function hashCells(cells: usize, count: i32, turn: i32): f64 {
  let low: u32 = turn ? 0x452821e6 : 0x243f6a88;
  let high: u32 = turn ? 0x38d01377 : 0x13198a2e;
  for (let cell = 0; cell < count; cell += 4) {
    const word = load<u32>(cells + cell);
    low = (low ^ word) * 0x85ebca6b;
    low ^= low >> 15;
    high = (high + word) * 0xc2b2ae35;
    high ^= high >> 13;
  }
  low *= 0x27d4eb2f;
  return f64((high * 0x165667b1) >> 11) * 4294967296 + f64(low ^ (low >> 16));
}
