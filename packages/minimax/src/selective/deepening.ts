import { INFINITE, WIN } from '../alpha-beta/constants';
import { isDecided } from '../alpha-beta/engine';
import { FULL_WIDTH_FROM, MAX_PASSES } from './constants';
import type { SelectiveKernel } from './engine';

/** Iterative deepening at the root. It can stop at a limit, and carry on under the next. */
export class Deepening {
  /** Of `moves[0]`, which is the best so far. */
  score = 0;
  /** The deepest pass that was finished. */
  depth = 0;
  /** No deeper pass could change anything. */
  isSettled = false;
  private readonly efforts = new Map<number, number>();

  constructor(
    private readonly kernel: SelectiveKernel,
    readonly moves: number[],
    /** In a team, each search takes another move for the best, so that they work on different lines. */
    private readonly place = 0,
  ) {}

  /** One pass, and whether it was finished. An infinite margin cuts nothing off. */
  deepen(margin: number): boolean {
    const { kernel, moves, efforts } = this;
    const depth = this.depth + 1;
    kernel.startPass(depth, depth < FULL_WIDTH_FROM ? margin : Infinity);
    for (const [place, move] of [...moves].entries()) {
      const before = kernel.nodes.value;
      const score =
        place === 0
          ? kernel.scoreMove(move, depth - 1, -INFINITE, INFINITE)
          : this.challenge(move, place, depth);
      if (kernel.stopped.value) return false;
      efforts.set(move, depth === 1 ? score : kernel.nodes.value - before);
      if (place === 0 || score > this.score) this.promote(move, score);
    }
    // A move that was hard to refute is the likeliest to become the best.
    moves.push(...moves.splice(1).sort((a, b) => (efforts.get(b) as number) - (efforts.get(a) as number)));
    moves.unshift(...moves.splice(this.place % moves.length, 1));
    this.depth = depth;
    const isSoonest = isDecided(this.score) && WIN - Math.abs(this.score) <= depth;
    this.isSettled = isSoonest || kernel.guesses.value === 0 || depth === MAX_PASSES;
    return true;
  }

  private promote(move: number, score: number): void {
    this.moves.unshift(...this.moves.splice(this.moves.indexOf(move), 1));
    this.score = score;
  }

  /** Late moves must first beat the best in a shallower search. */
  private challenge(move: number, place: number, depth: number): number {
    const { kernel, score: best } = this;
    const reduced = Math.max(Math.min(depth - 1, 1), kernel.reducedDepth(depth - 1, place, 0, true, best));
    let score = kernel.scoreMove(move, reduced, best, best + 1);
    if (score > best && reduced < depth - 1) score = kernel.scoreMove(move, depth - 1, best, best + 1);
    if (score <= best || depth === 1 || kernel.stopped.value) return score;
    // It is better, even if the budget ends before the search can say by how much.
    const bound = score;
    score = kernel.scoreMove(move, depth - 1, best, INFINITE);
    if (kernel.stopped.value) this.promote(move, bound);
    return score;
  }
}
