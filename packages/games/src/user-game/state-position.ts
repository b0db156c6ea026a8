import {
  type GeneralPosition,
  InputError,
  type Luck,
  OVER,
  type Player,
  type Random,
  type Result,
  type Weights,
} from '@x/core';
import { stringify } from '../reading/json';
import type { Lens } from './lens';
import { type AdaptedRules, blame, evaluationOf, movesOf, resultOf, show, stateAfter, turnOf } from './rules';
import { trail } from './trail';

interface Frame {
  state: unknown;
  turn: number;
  scores: readonly number[] | undefined;
  /** Listed when first needed. */
  moves: readonly unknown[] | undefined;
  numbers: readonly number[] | undefined;
  /** Moves are mostly tried in order, so this place in the list is looked at first. */
  next: number;
  /** The move that was played from here, or is being. */
  played: unknown;
}

/** A position over rules that return new states. Its lens says what cells and move numbers it has. */
export class StatePosition implements GeneralPosition {
  private readonly earlier: Frame[] = [];
  private frame: Frame;

  constructor(
    private readonly rules: AdaptedRules,
    state: unknown,
    private readonly lens: Lens,
  ) {
    this.frame = this.frameOf(state);
  }

  turn(): number {
    return this.frame.turn;
  }

  result(): Result {
    const [first = 0, second = 0] = this.scores();
    return Math.sign(first - second) as Result;
  }

  scores(): readonly number[] {
    return this.frame.scores ?? [];
  }

  moves(out: Int32Array): number {
    if (this.frame.turn === OVER) return 0;
    const numbers = this.numbers();
    for (let index = 0; index < numbers.length; index++) out[index] = numbers[index];
    return numbers.length;
  }

  play(move: number, luck?: Luck): void {
    this.playListed(this.moveOf(move), luck);
  }

  playAny(random: Random): void {
    const listed = this.listed();
    this.playListed(listed[random.below(listed.length)], random);
  }

  private playListed(move: unknown, luck?: Luck): void {
    const { frame } = this;
    try {
      frame.played = move;
      trail.at = this;
      this.frame = this.frameOf(stateAfter(this.rules, frame.state, frame.played, luck));
      trail.at = undefined;
    } catch (error) {
      throw blame(this.rules, error, this.written());
    }
    this.earlier.push(frame);
  }

  undo(): void {
    this.frame = this.earlier.pop() as Frame;
    this.frame.played = undefined;
  }

  cells(): Uint8Array {
    try {
      return this.lens.cells(this.frame.state, this.frame.turn);
    } catch (error) {
      throw blame(this.rules, error, this.written());
    }
  }

  amounts(): Float64Array {
    return this.lens.amounts(this.frame.state);
  }

  /** The same position, with no past, through another lens. */
  through(lens: Lens): StatePosition {
    const position = new StatePosition(this.rules, this.frame.state, lens);
    position.frame.moves = this.frame.moves;
    return position;
  }

  /** Seat 0's value, or a value for each seat, as the rules give it. */
  evaluate(weights: Weights): number | number[] {
    try {
      return evaluationOf(this.rules, this.frame.state, weights);
    } catch (error) {
      throw blame(this.rules, error, this.written());
    }
  }

  nextSide(): Player {
    return this.rules.turn(this.frame.state) === 1 ? 1 : 0;
  }

  hash(): number {
    return this.lens.hash(this.frame.state);
  }

  moveName(move: number): string {
    return this.nameOf(this.moveOf(move));
  }

  line(): string[] {
    return [...this.earlier, this.frame].flatMap(({ played }) =>
      played === undefined ? [] : this.nameOf(played),
    );
  }

  format(): string {
    return stringify(this.written());
  }

  private nameOf(move: unknown): string {
    return stringify(this.rules.adapter ? this.rules.adapter.writeMove(move) : move);
  }

  private written(): unknown {
    return this.rules.adapter ? this.rules.adapter.write(this.frame.state) : this.frame.state;
  }

  private listed(): readonly unknown[] {
    try {
      trail.at = this;
      this.frame.moves ??= movesOf(this.rules, this.frame.state);
      trail.at = undefined;
      return this.frame.moves;
    } catch (error) {
      throw blame(this.rules, error, this.written());
    }
  }

  private numbers(): readonly number[] {
    return (this.frame.numbers ??= this.lens.numbers(this.listed()));
  }

  private moveOf(move: number): unknown {
    const { frame } = this;
    const numbers = this.numbers();
    const index =
      frame.next < numbers.length && numbers[frame.next] === move ? frame.next : numbers.indexOf(move);
    if (index < 0)
      throw new InputError(`${move} is not the number of a legal move in ${show(this.written())}`);
    frame.next = index + 1;
    return (frame.moves as unknown[])[index];
  }

  private frameOf(state: unknown): Frame {
    try {
      const scores = resultOf(this.rules, state);
      return {
        state,
        turn: scores === undefined ? turnOf(this.rules, state) : OVER,
        scores,
        moves: undefined,
        numbers: undefined,
        next: 0,
        played: undefined,
      };
    } catch (error) {
      throw blame(this.rules, error, state);
    }
  }
}
