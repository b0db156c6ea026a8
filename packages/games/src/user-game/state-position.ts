import {
  type GeneralPosition,
  type Luck,
  OVER,
  type Player,
  type Result,
  RulesError,
  type Weights,
} from '@x/core';
import { hashJson } from './hash-json';
import { type AdaptedRules, blame, movesOf, resultOf, seatsOf, show, stateAfter, turnOf } from './rules';

interface Frame {
  state: unknown;
  turn: number;
  scores: readonly number[] | undefined;
  /** Listed when first needed. */
  moves: readonly unknown[] | undefined;
}

const isNumber = (value: unknown): value is number => typeof value === 'number' && !Number.isNaN(value);
/** Single precision must not overflow, or it would pass for a win. */
const bounded = (value: number): number => Math.max(-1e38, Math.min(1e38, value));

/** A position over rules that return new states. A move is its index in the rules' own list. */
export class StatePosition implements GeneralPosition {
  private readonly earlier: Frame[] = [];
  private frame: Frame;

  constructor(
    private readonly rules: AdaptedRules,
    state: unknown,
    private readonly readCells: (state: unknown) => Uint8Array,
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
    const count = this.frame.turn === OVER ? 0 : this.listed().length;
    for (let index = 0; index < count; index++) out[index] = index;
    return count;
  }

  play(move: number, luck?: Luck): void {
    const { frame } = this;
    try {
      this.frame = this.frameOf(stateAfter(this.rules, frame.state, this.listed()[move], luck));
    } catch (error) {
      throw blame(this.rules, error, this.written());
    }
    this.earlier.push(frame);
  }

  undo(): void {
    this.frame = this.earlier.pop() as Frame;
  }

  cells(): Uint8Array {
    try {
      return this.readCells(this.frame.state);
    } catch (error) {
      throw blame(this.rules, error, this.written());
    }
  }

  /** Seat 0's value, or a value for each seat, as the rules give it. */
  evaluate(weights: Weights): number | number[] {
    try {
      const value = this.rules.evaluate?.(this.frame.state, weights);
      const seats = seatsOf(this.rules);
      if (seats <= 2 && isNumber(value)) return bounded(value);
      if (Array.isArray(value) && value.length === seats && value.every(isNumber)) return value.map(bounded);
      throw new RulesError(
        `evaluate must give ${seats > 2 ? `a list of ${seats} numbers` : 'a number'}, but it gives ${show(value)} in ${show(this.written())}`,
      );
    } catch (error) {
      throw blame(this.rules, error, this.written());
    }
  }

  nextSide(): Player {
    return this.rules.turn(this.frame.state) === 1 ? 1 : 0;
  }

  hash(): number {
    return hashJson(this.written());
  }

  moveName(move: number): string {
    const listed = this.listed()[move];
    return JSON.stringify(this.rules.adapter ? this.rules.adapter.writeMove(listed) : listed);
  }

  format(): string {
    return JSON.stringify(this.written());
  }

  private written(): unknown {
    return this.rules.adapter ? this.rules.adapter.write(this.frame.state) : this.frame.state;
  }

  private listed(): readonly unknown[] {
    try {
      return (this.frame.moves ??= movesOf(this.rules, this.frame.state));
    } catch (error) {
      throw blame(this.rules, error, this.written());
    }
  }

  private frameOf(state: unknown): Frame {
    try {
      const scores = resultOf(this.rules, state);
      return {
        state,
        turn: scores === undefined ? turnOf(this.rules, state) : OVER,
        scores,
        moves: undefined,
      };
    } catch (error) {
      throw blame(this.rules, error, state);
    }
  }
}
