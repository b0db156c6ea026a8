import { LeafMemo } from './leaf-memo';
import { contentOf, nearestValue } from './nearest';
import { getter, isBlank, leafOf } from './paths';
import type { Counter, Leaf, Reading } from './reading';
import { squareReader } from './square-reader';

/** What a counter's cell holds, before it is rounded to the counter's values. Text may spell an amount. */
export function counterValue(reads: Counter['reads'], found: unknown): Leaf {
  if (reads === 'presence') return !isBlank(found);
  return leafOf(reads === 'amount' && typeof found !== 'number' && !isBlank(found) ? Number(found) : found);
}

/** Where each counter's values start among the states. */
export function firstStates({ contents, counters }: Pick<Reading, 'contents' | 'counters'>): number[] {
  let next = contents.length;
  return counters.map(({ values }) => (next += values.length) - values.length);
}

function counterReaders(reading: Reading): ((view: unknown) => number)[] {
  const firsts = firstStates(reading);
  return reading.counters.flatMap(({ cells, reads, values }, counter) => {
    const states = new LeafMemo((value) => firsts[counter] + nearestValue(values, value));
    return cells.map(({ path }) => {
      const part = getter(path);
      return (view: unknown) => states.of(counterValue(reads, part(view)));
    });
  });
}

/** A function from a view to its cells, always in the same array. */
export function cellReader(reading: Reading): (view: unknown, turn: number) => Uint8Array {
  const { sources, seats, contents, relative, squares } = reading;
  const readSquares = squareReader(sources, seats, (marks) => contentOf(contents, marks));
  const counters = counterReaders(reading);
  const cells = new Uint8Array(squares.length + counters.length);
  const asWritten = relative ? new Uint8Array(squares.length) : cells;
  return (view, turn) => {
    readSquares(view, asWritten);
    if (relative)
      for (let square = 0; square < squares.length; square++)
        cells[square] = turn === 1 ? relative[asWritten[square]] : asWritten[square];
    for (let index = 0; index < counters.length; index++)
      cells[squares.length + index] = counters[index](view);
    return cells;
  };
}

/** A function from a view to the exact values of the counters that are amounts, always in the same array. */
export function amountReader({ counters }: Reading): (view: unknown) => Float64Array {
  const parts = counters.flatMap(({ reads, cells }) =>
    reads === 'amount' ? cells.map(({ path }) => getter(path)) : [],
  );
  const amounts = new Float64Array(parts.length);
  return (view) => {
    for (let index = 0; index < parts.length; index++) amounts[index] = Number(parts[index](view)) || 0;
    return amounts;
  };
}
