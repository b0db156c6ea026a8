import { AT_LEAST, AT_MOST, ENTRY_BYTES } from './constants';

const WORDS = ENTRY_BYTES / 4;
const [CHECK, STAMP, SCORE, DETAILS] = [0, 1, 2, 3];

/**
 * The transposition table. A score is reused only within one pass and at the same depth, so a search
 * gives exactly minimax's value, cycles or not. Earlier passes still supply a move to try first.
 */
export class Table {
  private readonly entries: Int32Array;
  private stamp = 0;
  private firstStamp = 1;

  constructor(private readonly size: number) {
    this.entries = new Int32Array(WORDS * size);
  }

  /** Empties the table without touching it. */
  forget(): void {
    this.firstStamp = this.stamp + 1;
  }

  nextPass(): void {
    this.stamp++;
  }

  slotOf(hash: number, salt: number): number {
    return WORDS * (((hash | 0) + salt) & (this.size - 1));
  }

  /** The stored best move, or -1. */
  moveAt(slot: number, hash: number): number {
    const { entries } = this;
    const matches = entries[slot + CHECK] === checkOf(hash) && entries[slot + STAMP] >= this.firstStamp;
    return matches ? entries[slot + DETAILS] >>> 16 : -1;
  }

  /** Whether a matching entry's score answers this window. */
  settles(slot: number, depth: number, alpha: number, beta: number): boolean {
    const details = this.entries[slot + DETAILS];
    if (this.entries[slot + STAMP] !== this.stamp || ((details >> 2) & 0x3fff) !== depth) return false;
    const score = this.scoreAt(slot);
    return ((details & AT_LEAST) !== 0 && score >= beta) || ((details & AT_MOST) !== 0 && score <= alpha);
  }

  scoreAt(slot: number): number {
    return this.entries[slot + SCORE];
  }

  store(slot: number, hash: number, depth: number, score: number, bounds: number, move: number): void {
    const { entries } = this;
    entries[slot + CHECK] = checkOf(hash);
    entries[slot + STAMP] = this.stamp;
    entries[slot + SCORE] = score;
    entries[slot + DETAILS] = (move << 16) | (depth << 2) | bounds;
  }
}

const checkOf = (hash: number): number => (hash / 2 ** 21) | 0;
