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

function flipsAlong(disc: u64, own: u64, theirs: u64, step: u64): u64 {
  const up = inline.always(runUp(disc, theirs, step));
  const down = inline.always(runDown(disc, theirs, step));
  return select<u64>(up, 0, ((up << step) & own) != 0) | select<u64>(down, 0, ((down >> step) & own) != 0);
}

export function findFlips(disc: u64, own: u64, theirs: u64): u64 {
  const inner = theirs & INNER_COLUMNS;
  return (
    inline.always(flipsAlong(disc, own, theirs, 8)) |
    inline.always(flipsAlong(disc, own, inner, 1)) |
    inline.always(flipsAlong(disc, own, inner, 7)) |
    inline.always(flipsAlong(disc, own, inner, 9))
  );
}
