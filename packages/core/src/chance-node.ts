import type { GeneralPosition, Luck } from './general-game';
import { Outcomes } from './outcomes';
import { Random } from './random';

/** Steps that fill a unit interval evenly, and that no two draws share. */
const STRIDES = [2, 3, 7, 11, 13, 19, 23].map(Math.sqrt);

/** Luck whose samples lie evenly over each draw, so that a few say as much as many independent ones. */
class Samples implements Luck {
  private readonly shifts = new Random(0);
  private index = 0;
  private drawn = 0;

  constructor(readonly count: number) {}

  select(seed: number, index: number): this {
    this.shifts.state = seed;
    this.index = index;
    this.drawn = 0;
    return this;
  }

  float(): number {
    const draw = this.drawn++;
    const stride = draw === 0 ? 1 / this.count : (STRIDES[draw - 1] ?? this.shifts.float());
    return (this.shifts.float() + this.index * stride) % 1;
  }

  below(count: number): number {
    return Math.floor(this.float() * count);
  }
}

/** What may follow a move: every outcome at its exact odds where they are few, and samples where they are many. */
export class ChanceNode {
  /** The weight of the outcome that is on the board. */
  probability = 0;
  /** The weight of those before it. It goes back to 0 when a list turns out too long, and samples take over. */
  covered = 0;
  private readonly outcomes: Outcomes;
  private readonly samples: Samples;
  private sampled = 0;
  private seed = 0;

  constructor(mostListed: number, samples: number) {
    this.outcomes = new Outcomes(mostListed);
    this.samples = new Samples(samples);
  }

  get isExact(): boolean {
    return this.sampled === 0;
  }

  /** Moves that are opened with one seed get the same samples, which makes their differences more certain. */
  open(seed: number): void {
    this.outcomes.restart();
    this.probability = this.covered = this.sampled = 0;
    this.seed = seed;
  }

  /** Plays the move with its next outcome, for the caller to undo. False when there are no more. */
  playNext(position: GeneralPosition, move: number): boolean {
    const { outcomes, samples } = this;
    this.covered += this.probability;
    if (this.isExact) {
      if (this.covered === 0 || outcomes.next()) {
        position.play(move, outcomes);
        this.probability = outcomes.probability;
        if (outcomes.isListable) return true;
        position.undo();
      } else if (outcomes.isListable) return false;
      this.covered = 0;
    }
    if (this.sampled === samples.count) return false;
    position.play(move, samples.select(this.seed, this.sampled++));
    this.probability = 1 / samples.count;
    return true;
  }
}
