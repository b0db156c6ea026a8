import type { Player } from './game';

export interface CellState {
  readonly name: string;
  readonly owner: Player | null;
  /** How much stands there: a die's pips, 1 for a stone, 0 for nothing. */
  readonly value: number;
}

/** Cell `i` goes to `permutation[i]`. */
export type Permutation = readonly number[];

/** All that a learner knows of a game's board. */
export interface Board {
  readonly rows: number;
  readonly cols: number;
  /** One entry a cell; `null` for a cell that lies off the grid, such as a score. */
  readonly coordinates: readonly ({ readonly row: number; readonly col: number } | null)[];
  readonly states: readonly CellState[];
  /** The rearrangements that change nothing about the game, the identity first. */
  readonly symmetries: readonly Permutation[];
  /** Turns a position into the same one with the sides exchanged. */
  readonly swap?: { readonly cells: Permutation; readonly states: Permutation };
  /** For each seat, turns a position into the same one with that seat as seat 0, and the others following in turn. */
  readonly views?: readonly { readonly cells: Permutation; readonly states: Permutation }[];
  /** The cells that are quantities, such as scores. A position's `amounts` gives their exact values. */
  readonly counters?: readonly number[];
  /** For a board that is no grid: the cells one step from each. Rows and columns then serve only to draw it. */
  readonly neighbours?: readonly (readonly number[])[];
  /** Of a user's game, what random play showed when it was read. Its rules may be too slow to play again. */
  readonly survey?: {
    /** How many of the cells, from the first, are squares. Each of the others takes only some of the states. */
    readonly squares: number;
    /** `counts[cell][state]`. */
    readonly counts: readonly (readonly number[])[];
    /** Whether squares hold amounts, as pits do, rather than pieces. */
    readonly holdsCounts: boolean;
    /** Whether nearly every move fills one square. */
    readonly isPlacement: boolean;
    readonly meanPlies: number;
  };
  /** The cell that each move plays on, or -1 for a move that is only ever forced, such as a pass. */
  readonly targets?: readonly number[];
  /** Set where a pattern along a line means the same anywhere on the board: the length of a winning line. */
  readonly line?: number;
}

export function identity(length: number): number[] {
  // Several times quicker than `Array.from`.
  const indexes: number[] = [];
  for (let index = 0; index + 1 <= length; index++) indexes.push(index);
  return indexes;
}

/** The mirror images and turns of a grid: the identity, left to right, top to bottom, then the rest. */
export function gridSymmetries(rows: number, cols: number): Permutation[] {
  const images = (transposed: boolean): Permutation[] =>
    [0, 1, 2, 3].map((flips) =>
      identity(rows * cols).map((cell) => {
        const row = flips & 2 ? rows - 1 - Math.floor(cell / cols) : Math.floor(cell / cols);
        const col = flips & 1 ? cols - 1 - (cell % cols) : cell % cols;
        return transposed ? col * cols + row : row * cols + col;
      }),
    );
  return rows === cols ? [...images(false), ...images(true)] : images(false);
}

export const gridCoordinates = (rows: number, cols: number): Board['coordinates'] =>
  identity(rows * cols).map((cell) => ({ row: Math.floor(cell / cols), col: cell % cols }));

/** `a1` is at the top left. */
export const squareName = (cell: number, cols: number): string =>
  String.fromCharCode(97 + (cell % cols)) + (Math.floor(cell / cols) + 1);
