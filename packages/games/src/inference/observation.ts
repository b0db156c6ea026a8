import { identity } from '@x/core';
import type { Mark, Source } from '../reading/reading';
import { squareReader } from '../reading/square-reader';
import { best, tally } from './field';
import type { Samples } from './samples';

/** So much of what appears must be one seat's doing for it to be that seat's. */
const OWNED = 0.8;
const MAX_CONTENTS = 60_000;

/** What some sources show in the samples. Its alphabet is open: whatever it reads later is added. */
export class Observation {
  readonly marks: Mark[][] = [];
  /** For each frame. */
  readonly boards: Uint16Array[];
  /** Pairs the mover's contents with the other's, where a state does not say which seat is which. */
  readonly relative = new Map<number, number>();
  private readonly cells: Uint16Array;
  private readonly readInto: ReturnType<typeof squareReader>;

  constructor(
    readonly sources: Source[],
    readonly samples: Samples,
  ) {
    const ids = new Map<string, number>();
    this.cells = new Uint16Array(sources[0]?.keys.length ?? 0);
    this.readInto = squareReader(sources, samples.game.seats, (marks) => {
      const key = JSON.stringify(marks);
      if (!ids.has(key) && ids.size < MAX_CONTENTS) ids.set(key, this.marks.push(marks) - 1);
      return ids.get(key) ?? 0;
    });
    this.boards = samples.frames.map(({ view, turn }) => this.read(view, turn));
  }

  read(view: unknown, turn: number): Uint16Array {
    this.readInto(view, this.cells);
    return turn === 1 && this.relative.size > 0
      ? this.cells.map((id) => this.relative.get(id) ?? id)
      : this.cells.slice();
  }

  /** The squares that the move before this frame changed. */
  changes(step: number): number[] {
    return differences(this.boards[step - 1], this.boards[step]);
  }

  /** How often each content was seen. */
  counts(squares: readonly number[] = identity(this.cells.length)): number[] {
    const counts = this.marks.map(() => 0);
    for (const board of this.boards) for (const square of squares) counts[board[square]]++;
    return counts;
  }

  /** For each content, how much each seat's moves made it appear. What is put on a bare square says more than what is uncovered. */
  arrivals(): number[][] {
    const { steps, frames, game } = this.samples;
    const counts = this.marks.map(() => new Array<number>(game.seats).fill(0));
    const seen = this.counts();
    const bare = seen.indexOf(Math.max(...seen));
    // A state may have no board until the first move fills it in.
    const isSetUp = (step: number): boolean => frames[step].ply === 1 && this.changes(step).length > 8;
    for (const step of steps.filter((other) => !isSetUp(other)))
      for (const square of this.changes(step))
        counts[this.boards[step][square]][frames[step - 1].turn] +=
          this.boards[step - 1][square] === bare ? 8 : 1;
    return counts;
  }

  /** Finds contents that change places whenever the turn does, as `mine` and `theirs` do, and undoes that. */
  settleSides(): void {
    const { steps, frames, game } = this.samples;
    const turns = steps.filter((step) => frames[step].turn !== frames[step - 1].turn);
    const changed = turns.reduce((sum, step) => sum + this.changes(step).length, 0);
    if (game.seats !== 2 || changed < 2 * turns.length || this.marks.length > 40) return;
    const successors = this.marks.map((): number[] => []);
    for (const step of turns)
      this.boards[step - 1].forEach((id, square) => successors[id].push(this.boards[step][square]));
    const next = successors.map((ids) => {
      const [id, count] = best([...tally(ids)], ([, times]) => times) ?? [-1, 0];
      return count >= 0.6 * ids.length ? id : -1;
    });
    const pairs = identity(next.length).filter((id) => next[id] !== id && next[next[id]] === id);
    if (pairs.reduce((sum, id) => sum + successors[id].length, 0) < changed / 2) return;
    for (const id of pairs) this.relative.set(id, next[id]);
    frames.forEach(({ view, turn }, index) => (this.boards[index] = this.read(view, turn)));
  }
}

export function differences(before: ArrayLike<number>, after: ArrayLike<number>): number[] {
  const squares: number[] = [];
  for (let square = 0; square < after.length; square++)
    if (before[square] !== after[square]) squares.push(square);
  return squares;
}

/** The seat that did nearly all of something, if one did. */
export function ownerOf(bySeat: readonly number[]): number | null {
  const most = Math.max(...bySeat);
  return bySeat.length > 1 && most > 0 && most >= OWNED * bySeat.reduce((a, b) => a + b)
    ? bySeat.indexOf(most)
    : null;
}
