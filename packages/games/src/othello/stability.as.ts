const TOP_AND_BOTTOM: u64 = 0xff000000000000ff;
const SIDES: u64 = 0x8181818181818181;
const RIM: u64 = TOP_AND_BOTTOM | SIDES;

/** The squares whose line in one direction has no empty square. The masks say which have a neighbour `step` away. */
function fullLines(taken: u64, step: u64, hasLower: u64, hasHigher: u64): u64 {
  let up = ~taken;
  let down = up;
  for (let span = step; span <= 4 * step; span *= 2) {
    up |= hasLower & (up << span);
    down |= hasHigher & (down >> span);
    hasLower &= hasLower << span;
    hasHigher &= hasHigher >> span;
  }
  return ~(up | down);
}

/** Some of the discs that can never be flipped: in each direction, the line is full or ends or has one beside it. */
export function stableDiscs(discs: u64, taken: u64): u64 {
  const notLeft: u64 = 0xfefefefefefefefe;
  const notRight: u64 = 0x7f7f7f7f7f7f7f7f;
  const across = SIDES | fullLines(taken, 1, notLeft, notRight);
  const upright = TOP_AND_BOTTOM | fullLines(taken, 8, u64.MAX_VALUE, u64.MAX_VALUE);
  const rising = RIM | fullLines(taken, 7, notRight, notLeft);
  const falling = RIM | fullLines(taken, 9, notLeft, notRight);
  let stable: u64 = 0;
  let before: u64;
  do {
    before = stable;
    stable =
      discs &
      (across | (stable << 1) | (stable >> 1)) &
      (upright | (stable << 8) | (stable >> 8)) &
      (rising | (stable << 7) | (stable >> 7)) &
      (falling | (stable << 9) | (stable >> 9));
  } while (stable != before);
  return stable;
}
