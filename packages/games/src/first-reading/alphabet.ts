import type { CellState } from '@x/core';
import { leafValue } from './shape';

const MAX_STATES = 255;

/** The values that cells take, as states: words first, then numbers in order, so that neighbours are alike. */
export class Alphabet {
  readonly states: CellState[];
  private readonly indexes: Map<unknown, number>;
  private readonly numbers: number[];

  constructor(seen: ReadonlySet<unknown>) {
    const words = [...seen].filter((value) => typeof value !== 'number');
    const numbers = [...seen].filter((value) => typeof value === 'number').sort((a, b) => a - b);
    const keptWords = words.slice(0, MAX_STATES >> 1);
    const stride = Math.ceil(numbers.length / (MAX_STATES - keptWords.length));
    this.numbers = numbers.filter((_, index) => index % stride === 0);
    const values = [...keptWords, ...this.numbers];
    this.indexes = new Map(values.map((value, index) => [value, index]));
    this.states = values.map((value, index) => ({
      name: String(value),
      owner: null,
      value: typeof value === 'number' ? value : index,
    }));
  }

  /** A number that was never seen reads as the nearest that was, and anything else as the first state. */
  stateOf(leaf: unknown): number {
    const known = this.indexes.get(leafValue(leaf));
    if (known !== undefined || typeof leaf !== 'number' || this.numbers.length === 0) return known ?? 0;
    const nearest = this.numbers.reduce((best, number) =>
      Math.abs(number - leaf) < Math.abs(best - leaf) ? number : best,
    );
    return this.indexes.get(nearest) as number;
  }
}
