import { type Board, identity } from '@x/core';
import { LANES } from './constants';
import { indexShare, setSize, tableSize, type TupleLayout } from './layout';

/**
 * A layout as flat tables. A look-up is one mirror image of one tuple. Its index is a sum over the
 * cells, so a changed cell updates every index by adding one row and taking away another.
 */
export interface Lookups {
  count: number;
  /** The length of a row: the look-ups, one more lane that counts filled cells, and padding. */
  width: number;
  cellCount: number;
  stateCount: number;
  /** A row for each turn, cell and state. */
  rows: Uint16Array;
  /** Where each look-up's table starts within a set. */
  tableStarts: Int32Array;
  /** At `turn * (cellCount + 1) + filled`: where the set starts. */
  setStarts: Int32Array;
}

export function compileLookups(board: Board, layout: TupleLayout): Lookups {
  const [cellCount, stateCount] = [board.coordinates.length, board.states.length];
  const asIs = { cells: identity(cellCount), states: identity(stateCount) };
  const count = layout.tuples.length * board.symmetries.length;
  const width = Math.ceil((count + 1) / LANES) * LANES;
  const rows = new Uint16Array(2 * cellCount * stateCount * width);
  const tableStarts = new Int32Array(count);

  [asIs, board.swap ?? asIs].forEach((view, turn) => {
    const rowOf = (cell: number, state: number): number =>
      ((turn * cellCount + cell) * stateCount + state) * width;
    let [lookup, tableStart] = [0, 0];
    for (const tuple of layout.tuples) {
      for (const symmetry of board.symmetries) {
        tuple.cells.forEach((cell, place) => {
          for (const state of asIs.states)
            rows[rowOf(view.cells[symmetry[cell]], state) + lookup] += indexShare(
              tuple,
              place,
              view.states[state],
            );
        });
        tableStarts[lookup++] = tableStart;
      }
      tableStart += tableSize(tuple);
    }
    for (const cell of asIs.cells) {
      for (const state of asIs.states)
        rows[rowOf(cell, state) + count] = Number(board.coordinates[cell] !== null && state !== layout.blank);
    }
  });

  const size = setSize(layout);
  const setStarts = Int32Array.from(
    [0, 1].flatMap((turn) =>
      identity(cellCount + 1).map((filled) => {
        const stage = layout.stageStarts.filter((start) => start <= filled).length;
        return size * (layout.byTurn ? 2 * stage + turn : stage);
      }),
    ),
  );
  return { count, width, cellCount, stateCount, rows, tableStarts, setStarts };
}

/** Each look-up's index, kept up to date from the cells that changed since the same side was last to move. */
export class Indexes {
  private readonly seen: Uint8Array[];
  private readonly byTurn: Uint16Array[];
  current: Uint16Array;

  constructor(private readonly lookups: Lookups) {
    const { cellCount, stateCount, width, rows } = lookups;
    this.seen = [0, 1].map(() => new Uint8Array(cellCount));
    this.byTurn = [0, 1].map((turn) =>
      new Uint16Array(width).map((_, lane) =>
        identity(cellCount).reduce(
          (sum, cell) => sum + rows[(turn * cellCount + cell) * stateCount * width + lane],
          0,
        ),
      ),
    );
    this.current = this.byTurn[0];
  }

  /** Sets `current`, and returns where the position's set of tables starts. */
  refresh(cells: Uint8Array, turn: number): number {
    const { count, cellCount, stateCount, width, rows, setStarts } = this.lookups;
    const seen = this.seen[turn];
    const indexes = (this.current = this.byTurn[turn]);
    for (let cell = 0; cell < cellCount; cell++) {
      if (cells[cell] === seen[cell]) continue;
      const first = (turn * cellCount + cell) * stateCount;
      const added = (first + cells[cell]) * width;
      const removed = (first + seen[cell]) * width;
      for (let lane = 0; lane <= count; lane++) indexes[lane] += rows[added + lane] - rows[removed + lane];
      seen[cell] = cells[cell];
    }
    return setStarts[turn * (cellCount + 1) + indexes[count]];
  }
}
