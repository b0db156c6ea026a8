/** 53 bits from some bytes and the side to move. */
export function hashCells(cells: Uint8Array, turn: number): number {
  let low = turn === 0 ? 0x243f6a88 : 0x452821e6;
  let high = turn === 0 ? 0x13198a2e : 0x38d01377;
  for (let cell = 0; cell < cells.length; cell += 4) {
    let word = 0;
    for (let byte = Math.min(cell + 4, cells.length) - 1; byte >= cell; byte--)
      word = (word << 8) | cells[byte];
    low = Math.imul(low ^ word, 0x85ebca6b);
    low ^= low >>> 15;
    high = Math.imul(high + word, 0xc2b2ae35);
    high ^= high >>> 13;
  }
  low = Math.imul(low, 0x27d4eb2f);
  return (Math.imul(high, 0x165667b1) >>> 11) * 2 ** 32 + ((low ^ (low >>> 16)) >>> 0);
}
