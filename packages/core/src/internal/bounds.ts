import { InputError, quote, readSettings, setting } from '@x/core';

/** One number for all dimensions, or a list with one for each. */
type Bound = number | ArrayLike<number>;

const LARGEST = 1e300;

export const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || ArrayBuffer.isView(value);

/** The length of the first of these that is a list. */
export const firstLength = (...values: unknown[]): number | undefined => values.find(isList)?.length;

export function checkLength(
  subject: string,
  name: string,
  list: ArrayLike<unknown>,
  dimensions: number,
): void {
  if (list.length !== dimensions)
    throw new InputError(`${subject}: ${name} lists ${list.length}, but there are ${dimensions} dimensions`);
}

function readBound(subject: string, name: string, given: Bound, dimensions: number, open?: number): number[] {
  if (!isList(given)) {
    const shape = { [name]: setting.real(0, -LARGEST, LARGEST, 'A bound') };
    const bound = given === open ? open : readSettings(subject, shape, { [name]: given })[name];
    return new Array<number>(dimensions).fill(bound);
  }
  checkLength(subject, name, given, dimensions);
  return Array.from(given as ArrayLike<number>, (bound, index) => {
    if (typeof bound === 'number' && (bound === open || Math.abs(bound) <= LARGEST)) return bound;
    throw new InputError(
      `${subject}: ${name}[${index}] must be a number from ${-LARGEST} to ${LARGEST}, not ${quote(String(bound))}`,
    );
  });
}

/** Each dimension's bounds. Equal ones fix it, and with `mayBeOpen` an infinite one is no bound. */
export function readBounds(
  subject: string,
  given: { lower: Bound; upper: Bound; dimensions: number; mayBeOpen?: boolean },
): { lower: number[]; upper: number[] } {
  const { dimensions, mayBeOpen } = given;
  const lower = readBound(subject, 'lower', given.lower, dimensions, mayBeOpen ? -Infinity : undefined);
  const upper = readBound(subject, 'upper', given.upper, dimensions, mayBeOpen ? Infinity : undefined);
  const crossed = lower.findIndex((bound, index) => bound > upper[index]);
  if (crossed >= 0) {
    throw new InputError(
      `${subject}: lower must be below upper or equal to it, but dimension ${crossed} has ${lower[crossed]} and ${upper[crossed]}`,
    );
  }
  return { lower, upper };
}
