// All that the page knows of a game. It is plain data, since rules run only in workers.

/** The squares that are drawn, row by row. */
export interface Grid {
  rows: number;
  cols: number;
  /** `null` where the board has no square. */
  names: (string | null)[];
  /** On a board that is no grid, the pairs of squares that a line joins. */
  links?: [number, number][];
}

/** What stands on a square. */
export interface Face {
  owner: number | null;
  /** A die's pips. */
  value?: number;
  /** Tells it from its owner's other pieces, or gives an amount. */
  text?: string;
  /** The seats that each have a piece here, if there are several. */
  sharers?: number[];
}

export interface Drawing {
  grid: Grid;
  faces: (Face | null)[];
}

/** A number or a word beside the board. */
export interface Counter {
  name: string;
  value: string;
  seat?: number;
}

export interface GameInfo {
  seats: number;
  grid: Grid;
  /** The agents that need no file, the best by default first. */
  agents: string[];
  hasChance: boolean;
  /** Whether its draws are few and alike, so that they can be shown as dice. */
  hasDice: boolean;
  /** What learners see beside the board, what they do not, and what may go wrong for them. */
  counters: string[];
  leftOut: { name: string; reason: string }[];
  warnings: string[];
  /** The middle of a random game. */
  sample: Drawing['faces'];
}

export interface Roll {
  sides: number;
  /** From 1. */
  face: number;
}

/** A move as the page shows it. */
export interface Step {
  name: string;
  label: string;
  mover: number;
  from?: number;
  to?: number;
  /** It is played from anywhere in the column of `to`. */
  isDrop?: boolean;
  /** Of a move that was played. */
  rolls?: Roll[];
}

export interface Wave {
  faces: Drawing['faces'];
  bursting: number[];
}

/** All that is drawn of one position. */
export interface Scene {
  text: string;
  faces: Drawing['faces'];
  counters: Counter[];
  /** A seat, until the game is over. */
  turn?: number;
  played: Step[];
  options: Step[];
  /** The last move's chain reaction. */
  waves: Wave[];
  threats: { cell: number; player: number; structure: string }[];
  line: number[];
  /** Once it is over: a score for each seat, and those who have the best. Nobody wins a draw. */
  end?: { scores: number[]; winners: number[]; isCutShort: boolean };
  /** Why it stops short of the moves that were asked for. */
  problem?: string;
}

/** What `verify` says of a user's rules. */
export interface Findings {
  fault?: { message: string; line: string[]; rolls?: number[][] };
  positions?: number;
  games?: number;
  /** How many of those games were stopped by the limit of moves. */
  atPlyLimit?: number;
}

/** How a worker gets a game. */
export interface GameSource {
  spec: string;
  module?: UsersModule & { url: string };
  /** With it, nothing has to be inferred again. */
  reading?: object;
}

export interface UsersModule {
  fileName: string;
  exportName?: string;
  boardgameVersion?: string;
}
