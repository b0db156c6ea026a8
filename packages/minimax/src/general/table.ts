const MAX_ENTRIES = 1 << 18;

/** What one search has found of the positions that it met. Dice often reach one position by many rolls. */
export class Table {
  private readonly keys: Float64Array;
  private readonly searches: Uint32Array;
  private readonly moves: Int32Array;
  /** How deep the values were searched; 0 where they were only bounds. */
  private readonly depths: Uint8Array;
  private readonly horizons: Uint8Array;
  private readonly values: Float64Array;
  private search = 0;

  constructor(
    private readonly seats: number,
    megabytes: number,
  ) {
    const entries = Math.min(MAX_ENTRIES, Math.ceil((megabytes * 2 ** 20) / (18 + 8 * seats)));
    this.keys = new Float64Array(entries);
    this.searches = new Uint32Array(entries);
    this.moves = new Int32Array(entries);
    this.depths = new Uint8Array(entries);
    this.horizons = new Uint8Array(entries);
    this.values = new Float64Array(entries * seats);
  }

  clear(): void {
    this.search++;
  }

  /** The position's slot, or -1. */
  find(hash: number): number {
    const slot = hash % this.keys.length;
    return this.keys[slot] === hash && this.searches[slot] === this.search ? slot : -1;
  }

  moveIn(slot: number): number {
    return this.moves[slot];
  }

  reachedHorizon(slot: number): boolean {
    return this.horizons[slot] === 1;
  }

  /** False unless the slot holds exact values of this very depth. */
  read(slot: number, depth: number, out: Float64Array): boolean {
    if (this.depths[slot] !== depth) return false;
    for (let seat = 0; seat < this.seats; seat++) out[seat] = this.values[slot * this.seats + seat];
    return true;
  }

  write(hash: number, move: number, depth: number, reachedHorizon: boolean, values: Float64Array): void {
    const slot = hash % this.keys.length;
    this.keys[slot] = hash;
    this.searches[slot] = this.search;
    this.moves[slot] = move;
    this.depths[slot] = depth;
    this.horizons[slot] = Number(reachedHorizon);
    this.values.set(values, slot * this.seats);
  }
}
