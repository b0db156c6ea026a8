import { type Board, type CellState, identity, type Permutation } from '@x/core';
import { firstStates } from './cell-reader';
import { tableSizeOf } from './move-numbers';
import type { Reading } from './reading';

type View = NonNullable<Board['swap']>;

const then = (first: Permutation, second: Permutation): number[] => first.map((index) => second[index]);

/** Passing everything on to the next seat, until each seat in turn has become seat 0. */
function viewsOf(swap: View, seats: number): View[] {
  const powers: View[] = [{ cells: identity(swap.cells.length), states: identity(swap.states.length) }];
  for (let step = 1; step < seats; step++) {
    const { cells, states } = powers[step - 1];
    powers.push({ cells: then(cells, swap.cells), states: then(states, swap.states) });
  }
  return identity(seats).map((seat) => powers[(seats - seat) % seats]);
}

function statesOf({ contents, counters }: Reading): CellState[] {
  return [
    ...contents.map(({ name, owner, value }) => ({ name, owner, value }) as CellState),
    ...counters.flatMap(({ values }) =>
      values.map((value, index) => ({
        name: String(value),
        owner: null,
        value: typeof value === 'number' ? value : index,
      })),
    ),
  ];
}

function countsOf(reading: Reading, stateCount: number): number[][] {
  const { squares, counters, seen, holdsCounts } = reading;
  const from = (first: number, counts: number[]): number[] =>
    identity(stateCount).map((state) => counts[state - first] ?? 0);
  const firsts = firstStates(reading);
  return [
    ...squares.map((_, square) => from(0, seen[holdsCounts ? square : 0])),
    ...counters.flatMap(({ cells }, index) =>
      cells.map(() => from(firsts[index], seen[seen.length - counters.length + index])),
    ),
  ];
}

/** What learners are told of a reading. Where there are no squares, the counters lie in a row. */
export function boardOf(reading: Reading): Board {
  const { squares, seats, swap, targets, line, neighbours, isPlacement, meanPlies, holdsCounts } = reading;
  const offBoard = reading.counters.flatMap(({ cells, reads }) => cells.map(() => reads));
  const states = statesOf(reading);
  const moveRange = tableSizeOf(reading.moves) + reading.moves.spare;
  return {
    rows: squares.length > 0 ? reading.rows : 1,
    cols: squares.length > 0 ? reading.cols : offBoard.length,
    coordinates: [
      ...squares.map(({ row, col }) => ({ row, col })),
      ...offBoard.map((_, col) => (squares.length > 0 ? null : { row: 0, col })),
    ],
    states,
    symmetries: reading.symmetries,
    counters: offBoard.flatMap((reads, index) => (reads === 'amount' ? [squares.length + index] : [])),
    survey: {
      squares: squares.length,
      counts: countsOf(reading, states.length),
      holdsCounts,
      isPlacement,
      meanPlies,
    },
    ...(swap && { views: viewsOf(swap, seats) }),
    ...(swap && seats === 2 && { swap }),
    ...(neighbours && { neighbours }),
    ...(targets && { targets: identity(moveRange).map((move) => targets[move] ?? -1) }),
    ...(line && { line }),
  };
}

/** Where a move took a piece from and where it put one, as far as the cells before and after it tell. */
export function moveSquares(
  { coordinates, states, survey }: Board,
  before: ArrayLike<number>,
  after: ArrayLike<number>,
  seat: number,
): { from?: number; to?: number } {
  const changed = identity(survey?.squares ?? coordinates.length).filter(
    (cell) => before[cell] !== after[cell],
  );
  const ownerOf = (state: number): number | null => states[state].owner;
  const drop = (cell: number): number => states[before[cell]].value - states[after[cell]].value;
  if (survey?.holdsCounts) {
    const sown = changed.filter((cell) => drop(cell) > 0).sort((a, b) => drop(b) - drop(a));
    return sown.length > 0 ? { from: sown[0] } : changed.length > 0 ? { to: changed[0] } : {};
  }
  const left = changed.filter((cell) => ownerOf(before[cell]) === seat && drop(cell) >= 0);
  const from = left.find((cell) => ownerOf(after[cell]) !== seat) ?? left.find((cell) => drop(cell) > 0);
  const others = changed.filter((cell) => cell !== from);
  const reached = others.filter((cell) => ownerOf(after[cell]) === seat);
  const to =
    reached.find((cell) => from !== undefined && after[cell] === before[from]) ??
    reached.find((cell) => before[cell] === 0) ??
    reached[0] ??
    others[0];
  return { ...(from !== undefined && { from }), ...(to !== undefined && { to }) };
}
