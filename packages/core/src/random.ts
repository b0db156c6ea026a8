import { InputError } from './errors';

const GOLDEN_RATIO = 0x9e3779b9;

/** Mulberry32's output function, which turns a counter into well-mixed bits. */
function scramble(counter: number): number {
  let bits = Math.imul(counter ^ (counter >>> 15), counter | 1);
  bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
  return (bits ^ (bits >>> 14)) >>> 0;
}

/** The seed of one part of a run, such as `deriveSeed(seed, step, job)`. */
export const deriveSeed = (seed: number, ...path: number[]): number =>
  path.reduce((mixed, part) => scramble((scramble((mixed + GOLDEN_RATIO) | 0) + part) | 0), seed);

/**
 * The seeded generator. Its state is one word, so that it saves as a number and crosses into
 * WebAssembly, where `assembly/random.as.ts` gives the same stream. Every job gets a fresh one, and so
 * stays far from the period of 2^32.
 */
export class Random {
  /** `new Random(random.state)` carries on the same stream. */
  state: number;

  constructor(seed: number) {
    if (!Number.isInteger(seed) || seed < -(2 ** 31) || seed >= 2 ** 32) {
      throw new InputError(`a seed is a whole number of 32 bits, not ${seed}`);
    }
    this.state = seed | 0;
  }

  /** 32 random bits. */
  bits(): number {
    this.state = (this.state + 0x6d2b79f5) | 0;
    return scramble(this.state);
  }

  /** From 0 up to, but not including, 1. */
  float(): number {
    return this.bits() / 2 ** 32;
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    return Math.floor(this.float() * count);
  }

  between(low: number, high: number): number {
    return low + this.float() * (high - low);
  }

  /** Shuffles the first `count` items in place. */
  shuffle<Item>(items: { [index: number]: Item; length: number }, count: number = items.length): void {
    for (let last = count - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
  }
}
