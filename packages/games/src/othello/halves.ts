// Othello's rules on 64 bits held as two words: `low` is rows 1 to 4, `high` rows 5 to 8.
// Both functions leave their answer in `found`, so that they allocate nothing.
export const found = new Int32Array(2);

const INNER_COLUMNS = 0x7e7e7e7e;

function addMovesAlong(
  step: number,
  ownLow: number,
  ownHigh: number,
  theirLow: number,
  theirHigh: number,
): void {
  const carry = 32 - step;
  let upLow = theirLow & (ownLow << step);
  let upHigh = theirHigh & ((ownHigh << step) | (ownLow >>> carry));
  let downLow = theirLow & ((ownLow >>> step) | (ownHigh << carry));
  let downHigh = theirHigh & (ownHigh >>> step);
  for (let length = 1; length < 6; length++) {
    upHigh |= theirHigh & ((upHigh << step) | (upLow >>> carry));
    upLow |= theirLow & (upLow << step);
    downLow |= theirLow & ((downLow >>> step) | (downHigh << carry));
    downHigh |= theirHigh & (downHigh >>> step);
  }
  found[0] |= (upLow << step) | (downLow >>> step) | (downHigh << carry);
  found[1] |= (upHigh << step) | (upLow >>> carry) | (downHigh >>> step);
}

export function findMoves(ownLow: number, ownHigh: number, theirLow: number, theirHigh: number): void {
  found[0] = found[1] = 0;
  addMovesAlong(8, ownLow, ownHigh, theirLow, theirHigh);
  addMovesAlong(1, ownLow, ownHigh, theirLow & INNER_COLUMNS, theirHigh & INNER_COLUMNS);
  addMovesAlong(7, ownLow, ownHigh, theirLow & INNER_COLUMNS, theirHigh & INNER_COLUMNS);
  addMovesAlong(9, ownLow, ownHigh, theirLow & INNER_COLUMNS, theirHigh & INNER_COLUMNS);
  found[0] &= ~(ownLow | theirLow);
  found[1] &= ~(ownHigh | theirHigh);
}

function addFlipsAlong(
  step: number,
  square: number,
  ownLow: number,
  ownHigh: number,
  theirLow: number,
  theirHigh: number,
): void {
  let low = 0;
  let high = 0;
  for (let next = square + step; next >= 0 && next < 64; next += step) {
    const bit = 1 << next;
    if (!((next < 32 ? theirLow : theirHigh) & bit)) {
      if (!((next < 32 ? ownLow : ownHigh) & bit)) return;
      found[0] |= low;
      found[1] |= high;
      return;
    }
    if (next < 32) low |= bit;
    else high |= bit;
  }
}

const STEPS = [-9, -8, -7, -1, 1, 7, 8, 9];

export function findFlips(
  square: number,
  ownLow: number,
  ownHigh: number,
  theirLow: number,
  theirHigh: number,
): void {
  found[0] = found[1] = 0;
  for (let index = 0; index < 8; index++) {
    const step = STEPS[index];
    const mask = step === 8 || step === -8 ? -1 : INNER_COLUMNS;
    addFlipsAlong(step, square, ownLow, ownHigh, theirLow & mask, theirHigh & mask);
  }
}

export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
