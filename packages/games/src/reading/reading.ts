import type { Permutation } from '@x/core';

export type Leaf = string | number | boolean | null;

/** Makes a structure of text: its parts between any of some characters, the rows of a FEN, the pieces of a draughts FEN, the JSON that it holds, or its emoji. */
export type TextStep = { split: string } | { parse: 'ranks' | 'pieces' | 'json' | 'symbols' };

/** The way to a part of a state. An index of -1 is a list's last item, and `count` how many of its items have a value. */
export type Path = readonly (string | number | TextStep | { count: Leaf })[];

/** One thing to read of whatever stands on a square, such as its `owner`. */
export interface Aspect {
  /** From the item. `key` is its key in the list, `parity` its index modulo the seats, and `presence` is always true. */
  of: Path | 'key' | 'parity' | 'presence';
  /** Values that read as another: the names of pieces that are alike. */
  aliases?: [Leaf, Leaf][];
}

interface SourceBase {
  name: string;
  path: Path;
  aspects: Aspect[];
  /** Each square's key in this source, or null where it has none. A key in several parts has commas between them. */
  keys: (string | null)[];
}

/** A part of the state that says what stands on squares. */
export type Source = SourceBase &
  (
    | { kind: 'array' }
    | { kind: 'map' }
    /** `place` leads from a piece to the parts of its square's key. Pieces with the `unless` value are off the board. */
    | { kind: 'pieces' | 'piece'; place: Path[]; unless?: [Path, Leaf] }
    /** `words` lead to the parts of a bitboard, lowest first, each of `width` bits. */
    | { kind: 'bits'; words: Path[]; width: number; radix: number }
  );

/** The value of an aspect. Aspects are counted through all the sources, in order. */
export type Mark = [aspect: number, value: Leaf];

/** Something that can stand on a square. */
export interface Content {
  name: string;
  marks: Mark[];
  /** A seat. */
  owner: number | null;
  /** How much it is: 0 for nothing, 1 for a piece, or a count. */
  value: number;
  /** Stands for whatever of this owner's was never seen, and has no marks. */
  spare?: boolean;
}

export interface Square {
  name: string;
  row: number;
  col: number;
}

/** Cells off the board that share an alphabet, such as a score for each seat. */
export interface Counter {
  cells: { name: string; path: Path }[];
  /** With `presence`, a cell tells only whether something is there. An `amount` is a number, and near ones are alike. */
  reads: 'amount' | 'value' | 'presence';
  /** Numbers are in order, and any other number reads as the nearest of them. */
  values: Leaf[];
}

/** A move's number is its place in a table. Any other move gets one of the `spare` numbers after those. */
export type MoveNumbering = { spare: number } & (
  | { /** The table has every combination of these values. */ parts: { path: Path; values: Leaf[] }[] }
  | {
      /** The table lists moves by the digests of all but their `bulky` fields. */ digests: number[];
      bulky: Path[];
    }
);

/** What every state of a game has, so that a position that lacks it can be refused. */
export interface Outline {
  kind?: string;
  length?: number;
  fields?: [key: string, outline: Outline][];
  items?: Outline;
}

/** What playing and searching need, which is less than learners do. */
export interface PlayReading {
  moves: MoveNumbering;
  /** Logs that the hash leaves out, since the rules read no more of them than perhaps their length. */
  unread: { path: Path; keepsLength: boolean }[];
  outline: Outline;
  /** Of a random game. */
  meanPlies: number;
}

/**
 * How a game's states become cells, and its moves numbers. It is plain data, which agent files hold.
 * The cells are the squares and then the counters' cells; their states are the contents and then the counters' values.
 */
export interface Reading extends PlayReading {
  seats: number;
  /** Whether paths start from the list that the rules' `cells` gives, or from the state as it is written. */
  from: 'cells' | 'state';
  rows: number;
  cols: number;
  squares: Square[];
  /** For a board that is no grid: the squares one step from each. Rows and columns then serve only to draw it. */
  neighbours?: number[][];
  sources: Source[];
  /** The first is the empty square. */
  contents: Content[];
  /** Whether squares hold amounts, as pits do, rather than pieces. */
  holdsCounts: boolean;
  /** Where a state tells the mover's pieces from the other's: what each content stands for when seat 1 is to move. */
  relative?: Permutation;
  counters: Counter[];
  symmetries: Permutation[];
  /** Gives what each seat has to the next: state `s` on cell `c` becomes `states[s]` on `cells[c]`. */
  swap?: { cells: Permutation; states: Permutation };
  /** The square that each move of the table fills, or -1 for a pass. */
  targets?: number[];
  /** The length of a winning line, where stones go anywhere. */
  line?: number;
  /** The cells of the first position, where that is always the same. Rules that give others have changed. */
  start?: number[];
  /** Whether nearly every move fills one square. */
  isPlacement: boolean;
  /** How often random play showed each value: one list for the squares, or each if they hold counts; then one for each counter. */
  seen: number[][];
  leftOut: { name: string; reason: string }[];
  warnings: string[];
}
