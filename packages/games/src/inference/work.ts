/**
 * A budget for calls of the rules. A clock would give a slow machine another reading, so the cost of a call is
 * guessed from the size of what it handles. In slow rules a unit takes about 30 microseconds.
 */
export class Work {
  constructor(
    private left: number,
    private readonly whole?: Work,
  ) {}

  get isSpent(): boolean {
    return this.left <= 0 || (this.whole?.isSpent ?? false);
  }

  affords(cost: number): boolean {
    return cost <= this.left;
  }

  spend(cost: number): void {
    this.left -= cost;
    this.whole?.spend(cost);
  }

  /** A smaller budget, which is spent from this one. */
  part(most: number): Work {
    return new Work(most, this);
  }
}

const CALL = 10;
const LEAF = 0.1;
/** Text this long is a notation, which a library parses on every call. */
const NOTATION = { length: 20, character: 0.7 };
/** Text that has grown this long may be a whole game, which is replayed on every call. */
const RECORD = { length: 120, character: 9 };
/** Rules whose state is larger than this tend to go through all of it for each of its parts. */
const LARGE = 100;
const MAX_DEPTH = 16;

function sizeOf(value: unknown, depth = 0): number {
  if (typeof value !== 'object' || value === null || depth > MAX_DEPTH) return LEAF;
  let size = LEAF;
  for (const part of Array.isArray(value) ? value : Object.values(value)) size += sizeOf(part, depth + 1);
  return size;
}

/** Text in an array is a row or a log's entry, which is not parsed. */
function textLengths(value: unknown, depth = 0): number[] {
  if (typeof value === 'string' && value.length >= NOTATION.length) return [value.length];
  if (typeof value !== 'object' || value === null || Array.isArray(value) || depth > 1) return [];
  return Object.values(value).flatMap((part) => textLengths(part, depth + 1));
}

/**
 * For listing a state's moves, playing one, and asking for the result. Moves that are objects take the most finding.
 * A state's size is taken at the start, since what it gains later is mostly a log, which is only copied.
 */
export function plyCosts(start: unknown): (state: unknown, moves: readonly unknown[]) => number {
  const size = sizeOf(start);
  const excess = Math.max(0, size - LARGE);
  const usualLength = Math.max(RECORD.length, ...textLengths(start));
  const textCost = (state: unknown): number =>
    textLengths(state).reduce(
      (sum, length) =>
        sum + NOTATION.character * length + RECORD.character * Math.max(0, length - usualLength),
      0,
    );
  const isRecord = (move: unknown): boolean => typeof move === 'object' && !Array.isArray(move);
  return (state, moves) =>
    moves.reduce<number>(
      (sum, move) => sum + (isRecord(move) ? 2 * sizeOf(move) : LEAF),
      CALL + size + (excess * excess) / 12 + textCost(state),
    );
}
