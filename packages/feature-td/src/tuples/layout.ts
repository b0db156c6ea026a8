import { type Board, InputError } from '@x/core';

/** A table's index must fit a 16-bit lane. */
export const MAX_TABLE = 65_536;
export const MAX_WEIGHTS = 16_000_000;
/** Bounds the precomputed index rows, at two bytes each. */
export const MAX_ROW_ENTRIES = 16_000_000;

/** Some cells, and a table with a weight for everything that they can show. Mirror images share the table. */
export interface Tuple {
  cells: number[];
  /** The class of each state. A table does not tell apart the states of one class. */
  classes: number[];
  /** The table goes by how many cells are in each class, not by which. */
  tally?: boolean;
}

export interface TupleLayout {
  tuples: Tuple[];
  /** Each player has its own set of tables. Otherwise both read one set, from the mover's side. */
  byTurn: boolean;
  /** Each stage of the game has its own tables. */
  stages?: Stages;
}

/** A position's stage goes by how many pieces the two sides have. */
export interface Stages {
  /** The total at which each stage but the first begins, rising. */
  from: number[];
  /** Above 0, there is a last stage, in which one side has at most so many and the other over twice that. */
  few: number;
}

export interface TupleModel {
  layout: TupleLayout;
  /** In 512ths, for the side to move: stage by stage, set by set, then tuple by tuple. A tuple's first cell varies fastest. */
  weights: Int16Array;
  /** Of tables that grow: the positions that they have learned from, and how often they could grow. */
  growth?: { positions: number; times: number };
}

export const radixOf = ({ classes }: Tuple): number => Math.max(...classes) + 1;
export const tableSize = (tuple: Tuple): number =>
  tuple.tally ? (tuple.cells.length + 1) ** (radixOf(tuple) - 1) : radixOf(tuple) ** tuple.cells.length;

/** What the tuple's `place`th cell adds to the index when it is in this state. */
export function indexShare(tuple: Tuple, place: number, state: number): number {
  const found = tuple.classes[state];
  if (!tuple.tally) return found * radixOf(tuple) ** place;
  return found === 0 ? 0 : (tuple.cells.length + 1) ** (found - 1);
}

export const setSize = ({ tuples }: TupleLayout): number =>
  tuples.reduce((sum, tuple) => sum + tableSize(tuple), 0);
/** Where each tuple's table starts within a set. */
export function tableStarts({ tuples }: TupleLayout): number[] {
  let end = 0;
  return tuples.map((tuple) => (end += tableSize(tuple)) - tableSize(tuple));
}

export const stageCount = ({ stages }: TupleLayout): number =>
  stages ? 1 + stages.from.length + Math.sign(stages.few) : 1;
export const setCount = (layout: TupleLayout): number => stageCount(layout) * (layout.byTurn ? 2 : 1);
export const weightCount = (layout: TupleLayout): number => setSize(layout) * setCount(layout);

const rowEntries = ({ coordinates, states, symmetries }: Board, { tuples }: TupleLayout): number =>
  2 * coordinates.length * states.length * tuples.length * symmetries.length;

export const fitsLimits = (board: Board, layout: TupleLayout): boolean =>
  weightCount(layout) <= MAX_WEIGHTS && rowEntries(board, layout) <= MAX_ROW_ENTRIES;

/** Refuses a layout that does not fit the board, or that would pass a limit. It allocates nothing. */
function checkLayout(board: Board, layout: TupleLayout): void {
  const [cells, states] = [board.coordinates.length, board.states.length];
  for (const tuple of layout.tuples) {
    if (tuple.classes.length !== states || tuple.cells.some((cell) => cell >= cells)) {
      throw new InputError(`the tuples do not fit this game's board of ${cells} cells and ${states} states`);
    }
    if (tableSize(tuple) > MAX_TABLE) {
      throw new InputError(
        `a tuple of ${tuple.cells.length} cells needs a table of ${tableSize(tuple)} weights; the limit is ${MAX_TABLE}`,
      );
    }
  }
  if (weightCount(layout) > MAX_WEIGHTS) {
    throw new InputError(`the tables would hold ${weightCount(layout)} weights; the limit is ${MAX_WEIGHTS}`);
  }
  if (rowEntries(board, layout) > MAX_ROW_ENTRIES) {
    throw new InputError(
      `${layout.tuples.length} tuples are too many for a board of ${cells} cells and ${states} states: use a smaller board, or another method such as mlp-de`,
    );
  }
}

/** Tables that know nothing yet. */
export function emptyTupleModel(board: Board, layout: TupleLayout): TupleModel {
  checkLayout(board, layout);
  return { layout, weights: new Int16Array(weightCount(layout)) };
}

export function checkModel(board: Board, { layout, weights }: TupleModel): void {
  checkLayout(board, layout);
  if (weights.length !== weightCount(layout)) {
    throw new InputError(`the tables need ${weightCount(layout)} weights, but there are ${weights.length}`);
  }
}
