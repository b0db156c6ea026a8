import type { Luck } from './general-game';
import { Random } from './random';

/** Rules that draw until they like the answer have no end of outcomes. */
const MAX_DRAWS = 24;

/**
 * The chance node that follows a move. It is the luck of one outcome after another: play the move with it,
 * look, undo, and call `next`. Its answers turn like an odometer, so later draws may depend on earlier ones.
 */
export class Outcomes implements Luck {
  /** The chance of the outcome that was just played. */
  probability = 1;
  /** False once the outcomes prove too many to list, or `float` is called. Sample them instead. */
  isListable = true;
  private readonly answers: number[] = [];
  private readonly counts: number[] = [];
  private drawn = 0;
  private listed = 0;
  private readonly beyond = new Random(1);

  /** `limit` is the most outcomes that are worth listing. */
  constructor(private readonly limit: number) {}

  /** Goes to the first outcome, of any move. */
  restart(): void {
    this.answers.length = this.drawn = this.listed = 0;
    this.probability = this.beyond.state = 1;
    this.isListable = true;
  }

  /** Goes to the next outcome. False if there is none, or if they cannot be listed. */
  next(): boolean {
    const { answers, counts } = this;
    let last = this.drawn - 1;
    while (last >= 0 && answers[last] === counts[last] - 1) last--;
    if (last < 0 || !this.isListable) return false;
    if (++this.listed >= this.limit) return (this.isListable = false);
    answers[last]++;
    answers.length = last + 1;
    this.drawn = 0;
    this.probability = 1;
    return true;
  }

  below(count: number): number {
    // Deeper outcomes may be rare ones, such as a third double, so the limit is kept loosely here.
    if (this.drawn >= MAX_DRAWS || count / this.probability > (this.listed > 0 ? 1e9 : this.limit + 0.5))
      this.isListable = false;
    if (!this.isListable) return this.beyond.below(count);
    this.counts[this.drawn] = count;
    this.probability /= count;
    return (this.answers[this.drawn++] ??= 0);
  }

  float(): number {
    this.isListable = false;
    return this.beyond.float();
  }
}
