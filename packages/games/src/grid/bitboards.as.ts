import { boardBytes, cellCount } from './layout.as';

export function count(bits: u64): i32 {
  return i32(popcnt(bits));
}

/** One bit for each cell in this state, on a board of up to 64 cells. */
export function bitsOf(board: usize, state: i32): u64 {
  let bits: u64 = 0;
  for (let cell = 0; cell < cellCount; cell++)
    if (i32(load<u8>(board + cell)) == state) bits |= u64(1) << cell;
  return bits;
}

function spread(bits: u64): v128 {
  const bytes = i8x16.swizzle(i64x2.splat(bits), i8x16(0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1));
  return i8x16.min_u(v128.and(bytes, i64x2.splat(0x8040201008040201)), i8x16.splat(1));
}

/** Writes two players' bitboards as cells. */
export function writeCells(board: usize, first: u64, second: u64): void {
  for (let offset = 0; offset < boardBytes; offset += 16) {
    const theirs = spread(second >> offset);
    v128.store(board + offset, i8x16.add(spread(first >> offset), i8x16.add(theirs, theirs)));
  }
}
