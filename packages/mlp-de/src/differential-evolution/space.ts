import { InputError, type Random } from '@x/core';
import { checkLength, isList, readBounds } from '@x/core/internal';
import { type DifferentialEvolutionOptions, SUBJECT } from './settings';

/** Where candidates lie, as JSON data. That has no infinity, so the largest number stands for no bound. */
export interface SavedSpace {
  /** The least and the greatest of all the bounds. */
  lower: number;
  upper: number;
  /** Only where they differ between dimensions. */
  bounds?: { lower: number[]; upper: number[] };
  /** The dimensions that hold whole numbers, if any do. */
  integers?: number[];
}

/**
 * Members move freely in every dimension, and whole numbers are rounded as they are handed out. So that the
 * outermost ones are as likely as any, a member may go half a step beyond them.
 */
export class Space {
  readonly lower: Float64Array;
  readonly upper: Float64Array;

  constructor(
    readonly saved: SavedSpace,
    dimensions: number,
  ) {
    const [lower, upper] = (['lower', 'upper'] as const).map((side) =>
      saved.bounds ? Float64Array.from(saved.bounds[side]) : new Float64Array(dimensions).fill(saved[side]),
    );
    for (const index of saved.integers ?? []) {
      lower[index] = Math.ceil(lower[index]) - 0.5;
      upper[index] = Math.floor(upper[index]) + 0.5;
    }
    [this.lower, this.upper] = [lower, upper];
  }

  /** What a member stands for, written over `candidate`. */
  candidateOf(vector: Float64Array, candidate: Float64Array = new Float64Array(vector.length)): Float64Array {
    candidate.set(vector);
    const { integers } = this.saved;
    // Adding 0 turns -0 into 0.
    if (integers)
      for (const index of integers)
        candidate[index] = Math.min(Math.round(vector[index]), this.upper[index] - 0.5) + 0;
    return candidate;
  }

  /** Within `reach` of `around`. With none, it fills the bounds where there are two, and stays near 0 elsewhere. */
  draw(random: Random, reach: number, around?: ArrayLike<number>): Float64Array {
    return this.lower.map((lower, index) => {
      const upper = this.upper[index];
      if (!around && lower > -Number.MAX_VALUE && upper < Number.MAX_VALUE)
        return random.between(lower, upper);
      const centre = Math.min(upper, Math.max(lower, around?.[index] ?? 0));
      return random.between(Math.max(lower, centre - reach), Math.min(upper, centre + reach));
    });
  }
}

function readIntegers(integer: unknown, dimensions: number): number[] {
  const flags = isList(integer) ? Array.from(integer) : new Array<unknown>(dimensions).fill(integer);
  if (flags.some((flag) => typeof flag !== 'boolean'))
    throw new InputError(
      `${SUBJECT}: integer must be true or false, or a list of them, one for each dimension`,
    );
  checkLength(SUBJECT, 'integer', flags, dimensions);
  return flags.flatMap((flag, index) => (flag ? [index] : []));
}

export function readSpace(
  { lower = -Infinity, upper = Infinity, integer = false }: DifferentialEvolutionOptions,
  dimensions: number,
): Space {
  const given = readBounds(SUBJECT, { lower, upper, dimensions, mayBeOpen: true });
  const bounds = {
    lower: given.lower.map((bound) => Math.max(bound, -Number.MAX_VALUE)),
    upper: given.upper.map((bound) => Math.min(bound, Number.MAX_VALUE)),
  };
  const integers = integer === false ? [] : readIntegers(integer, dimensions);
  const empty = integers.find((index) => Math.ceil(bounds.lower[index]) > bounds.upper[index]);
  if (empty !== undefined) {
    throw new InputError(
      `${SUBJECT}: dimension ${empty} has no whole number from ${bounds.lower[empty]} to ${bounds.upper[empty]}`,
    );
  }
  const saved: SavedSpace = {
    lower: bounds.lower.reduce((least, bound) => Math.min(least, bound)),
    upper: bounds.upper.reduce((most, bound) => Math.max(most, bound)),
  };
  if (bounds.lower.some((bound, index) => bound !== saved.lower || bounds.upper[index] !== saved.upper))
    saved.bounds = bounds;
  if (integers.length > 0) saved.integers = integers;
  return new Space(saved, dimensions);
}
