import { type Board, identity } from '@x/core';
import { LANES, SECOND_SIDE_BIT } from './constants';
import { indexShare, setSize, stageCount, tableStarts, type Tuple, type TupleLayout } from './layout';

/**
 * A layout as flat tables. A look-up is one mirror image of one tuple. Its index is a sum over the
 * cells, so a changed cell updates every index by adding one row and taking away another.
 */
export interface Lookups {
  count: number;
  /** The length of a row: the look-ups, and padding. */
  width: number;
  cellCount: number;
  stateCount: number;
  /** A row for each turn, cell and state. */
  rows: Uint16Array;
  /** Where each look-up's table starts within a set. */
  tableStarts: Int32Array;
  /** Where the second player's set of tables starts, within a stage. */
  secondSet: number;
  /** What each state adds to the count of pieces. */
  pieces: Int32Array;
  /** Where the tables start for each total of pieces, and then for a side that has `few` at most. */
  stageStarts: Int32Array;
  few: number;
}

/** One look-up: the cells that it reads, and its table. */
export interface Reading {
  tuple: Tuple;
  cells: readonly number[];
  tableStart: number;
}

export const imagesOf = ({ symmetries }: Board, { cells }: Tuple): number[][] =>
  symmetries.map((symmetry) => cells.map((cell) => symmetry[cell]));

function compileStages(
  board: Board,
  layout: TupleLayout,
  setSize: number,
): Pick<Lookups, 'secondSet' | 'pieces' | 'stageStarts' | 'few'> {
  const { byTurn, stages: { from, few } = { from: [], few: 0 } } = layout;
  const byTotal = identity(board.coordinates.length + 1).map(
    (total) => from.filter((first) => first <= total).length,
  );
  return {
    secondSet: byTurn ? setSize : 0,
    pieces: Int32Array.from(board.states, ({ owner }) =>
      owner === null ? 0 : 1 << (owner * SECOND_SIDE_BIT),
    ),
    stageStarts: Int32Array.from(
      [...byTotal, stageCount(layout) - 1],
      (stage) => stage * setSize * (byTurn ? 2 : 1),
    ),
    few: few || -1,
  };
}

export function compileReadings(
  board: Board,
  layout: TupleLayout,
  readings: readonly Reading[],
  setSize: number,
): Lookups {
  const [cellCount, stateCount] = [board.coordinates.length, board.states.length];
  const asIs = { cells: identity(cellCount), states: identity(stateCount) };
  const width = Math.ceil(readings.length / LANES) * LANES;
  const rows = new Uint16Array(2 * cellCount * stateCount * width);
  [asIs, board.swap ?? asIs].forEach((view, turn) => {
    const rowOf = (cell: number, state: number): number =>
      ((turn * cellCount + cell) * stateCount + state) * width;
    readings.forEach(({ tuple, cells }, lookup) =>
      cells.forEach((cell, place) => {
        for (const state of asIs.states)
          rows[rowOf(view.cells[cell], state) + lookup] += indexShare(tuple, place, view.states[state]);
      }),
    );
  });
  const tableStarts = Int32Array.from(readings, ({ tableStart }) => tableStart);
  return {
    count: readings.length,
    width,
    cellCount,
    stateCount,
    rows,
    tableStarts,
    ...compileStages(board, layout, setSize),
  };
}

/** Every mirror image of every tuple, in the model's own tables. */
export function compileLookups(board: Board, layout: TupleLayout): Lookups {
  const starts = tableStarts(layout);
  const readings = layout.tuples.flatMap((tuple, index) =>
    imagesOf(board, tuple).map((cells) => ({ tuple, cells, tableStart: starts[index] })),
  );
  return compileReadings(board, layout, readings, setSize(layout));
}

/** Each look-up's index, kept up to date from the cells that changed since the same side was last to move. */
export class Indexes {
  private readonly seen: Uint8Array[];
  private readonly byTurn: Uint16Array[];
  private readonly counts: number[];
  current: Uint16Array;

  constructor(private readonly lookups: Lookups) {
    const { cellCount, stateCount, width, rows, pieces } = lookups;
    this.counts = [0, 1].map(() => cellCount * pieces[0]);
    this.seen = [0, 1].map(() => new Uint8Array(cellCount));
    this.byTurn = [0, 1].map((turn) => {
      const indexes = new Uint16Array(width);
      for (let cell = 0; cell < cellCount; cell++) {
        const row = (turn * cellCount + cell) * stateCount * width;
        for (let lane = 0; lane < width; lane++) indexes[lane] += rows[row + lane];
      }
      return indexes;
    });
    this.current = this.byTurn[0];
  }

  /** Sets `current`, and returns where the position's set of tables starts. */
  refresh(cells: Uint8Array, turn: number): number {
    const { count, cellCount, stateCount, width, rows, secondSet, pieces, stageStarts, few } = this.lookups;
    const seen = this.seen[turn];
    const indexes = (this.current = this.byTurn[turn]);
    for (let cell = 0; cell < cellCount; cell++) {
      if (cells[cell] === seen[cell]) continue;
      const first = (turn * cellCount + cell) * stateCount;
      const added = (first + cells[cell]) * width;
      const removed = (first + seen[cell]) * width;
      for (let lane = 0; lane < count; lane++) indexes[lane] += rows[added + lane] - rows[removed + lane];
      this.counts[turn] += pieces[cells[cell]] - pieces[seen[cell]];
      seen[cell] = cells[cell];
    }
    const [first, second] = [this.counts[turn] & 0xffff, this.counts[turn] >> SECOND_SIDE_BIT];
    const isFew = Math.min(first, second) <= few && Math.max(first, second) > 2 * few;
    return stageStarts[isFew ? cellCount + 1 : first + second] + turn * secondSet;
  }
}
