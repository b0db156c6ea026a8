// The twin of halves.ts, on whole 64-bit boards and without branches.
const INNER_COLUMNS: u64 = 0x7e7e7e7e7e7e7e7e;

/** The unbroken runs of `theirs` that start next to `from`, towards higher squares. */
function runUp(from: u64, theirs: u64, step: u64): u64 {
  const pairs = theirs & (theirs << step);
  let run = theirs & (from << step);
  run |= theirs & (run << step);
  run |= pairs & (run << (2 * step));
  return run | (pairs & (run << (2 * step)));
}

function runDown(from: u64, theirs: u64, step: u64): u64 {
  const pairs = theirs & (theirs >> step);
  let run = theirs & (from >> step);
  run |= theirs & (run >> step);
  run |= pairs & (run >> (2 * step));
  return run | (pairs & (run >> (2 * step)));
}

function movesAlong(own: u64, theirs: u64, step: u64): u64 {
  return (
    (inline.always(runUp(own, theirs, step)) << step) | (inline.always(runDown(own, theirs, step)) >> step)
  );
}

export function findMoves(own: u64, theirs: u64): u64 {
  const inner = theirs & INNER_COLUMNS;
  const ends =
    inline.always(movesAlong(own, theirs, 8)) |
    inline.always(movesAlong(own, inner, 1)) |
    inline.always(movesAlong(own, inner, 7)) |
    inline.always(movesAlong(own, inner, 9));
  return ends & ~(own | theirs);
}

/** For each square, the squares beyond it in four directions up the board, and then in four down. */
export const RAY_BYTES = 64 * 8 * 8;
let rays: usize = 0;

export function initRays(address: usize): void {
  rays = address;
  for (let slot = 0; slot < 64 * 8; slot++) {
    const sign = slot & 4 ? -1 : 1;
    const down = slot & 3 ? sign : 0;
    const across = slot & 3 ? sign * ((slot & 3) - 2) : sign;
    let ray: u64 = 0;
    let row = (slot >> 6) + down;
    for (let col = ((slot >> 3) & 7) + across; u32(row | col) < 8; row += down, col += across)
      ray |= u64(1) << (8 * row + col);
    store<u64>(rays + 8 * slot, ray);
  }
}

function flipsUp(ray: u64, own: u64, theirs: u64): u64 {
  const stops = ray & ~theirs;
  const end = stops & -stops & own;
  return (end - u64(end != 0)) & ray;
}

function flipsDown(ray: u64, own: u64, theirs: u64): u64 {
  const end = ((u64(1) << 63) >> clz(ray & ~theirs)) & own;
  return (-end << 1) & ray;
}

export function findFlips(square: i32, own: u64, theirs: u64): u64 {
  const at = rays + (square << 6);
  return (
    inline.always(flipsUp(load<u64>(at), own, theirs)) |
    inline.always(flipsUp(load<u64>(at, 8), own, theirs)) |
    inline.always(flipsUp(load<u64>(at, 16), own, theirs)) |
    inline.always(flipsUp(load<u64>(at, 24), own, theirs)) |
    inline.always(flipsDown(load<u64>(at, 32), own, theirs)) |
    inline.always(flipsDown(load<u64>(at, 40), own, theirs)) |
    inline.always(flipsDown(load<u64>(at, 48), own, theirs)) |
    inline.always(flipsDown(load<u64>(at, 56), own, theirs))
  );
}
