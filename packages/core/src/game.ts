import type { Agent, Evaluator } from './agent';
import type { Board } from './board';
import type { GameReading } from './game-reading';
import type { KernelMemory, RulesKernel } from './kernel';
import type { Random } from './random';

/** 0 moves first. */
export type Player = 0 | 1;
/** What `turn()` says of a finished game. */
export const OVER = -1;
export type Turn = Player | typeof OVER;
/** A win, draw or loss, for the first player. */
export type Result = 1 | 0 | -1;

/** A game in progress, changed in place. Players need not alternate, and a pass is an ordinary move. */
export interface Position {
  turn(): Turn;
  /** Writes the legal moves into `out` and returns their count, which is 0 only when the game is over. */
  moves(out: Int32Array): number;
  /** The move must be legal: check text with `parseMove` first. */
  play(move: number): void;
  undo(): void;
  /** Meaningful once the game is over. */
  result(): Result;
  /** Each cell's index in `board.states`. Valid until the next `play` or `undo`; do not change it. */
  cells(): Uint8Array;
  /** The name of a move that is legal here. */
  moveName(move: number): string;
  /** The text that `game.parse` reads back. */
  format(): string;
  /** In a finished game, whose turn it would have been. `solve` gives its value for that side. */
  nextSide?(): Player;
  /** A whole number below 2^53, equal for equal positions. Without it, search keeps no table. */
  hash?(): number;
  /** Like `moves`, but only those worth searching, best first. For games too wide to search in full. */
  candidates?(out: Int32Array): number;
  /** Plays the move at `random.below(count)` in the list of `moves`, where that is quicker than numbering them all. */
  playAny?(random: Random): void;
  /** By how much the first player won, where a game counts that. `solve` maximises it. */
  margin?(): number;
  /** An upper bound on the moves left, passes aside. With it, `solve` goes straight to the end. */
  movesLeft?(): number;
  /** Looks for a win for the side to move by threats alone. `deadline` is on the clock of `performance.now`. */
  forcedWin?(maxNodes: number, deadline: number): ForcedWin;
}

/** A win that is found is certain. One that is not found may still exist. */
export interface ForcedWin {
  /** -1 if none was found. */
  move: number;
  /** The game is won within this many plies. */
  plies: number;
  nodes: number;
}

export interface Game {
  readonly name: string;
  readonly settings: Readonly<Record<string, string | number | boolean>>;
  /** What the two players are called. */
  readonly sides: readonly [string, string];
  readonly board: Board;
  /** Every move is below this, so a buffer of this length holds any list of moves. */
  readonly moveRange: number;
  /** Whoever plays a game out calls it a draw after this many plies. */
  readonly plyLimit: number;
  /** How many random plies make a fair opening. */
  readonly openingPlies: number;
  start(): Position;
  /** Throws an `InputError` that says what is wrong with the text. */
  parse(text: string): Position;
  readonly evaluator?: Evaluator;
  /** Simple players of this game alone, by name. */
  readonly baselines?: Readonly<Record<string, Agent>>;
  /** Of a game that is made of a user's rules. */
  readonly reading?: GameReading<Game, Position>;
  /** The same rules in WebAssembly. */
  kernel?(memory: KernelMemory): RulesKernel;
}

/** A game for one player, who scores from 0 to 1 from each of a list of starts. */
export interface SoloGame {
  readonly name: string;
  readonly settings: Game['settings'];
  readonly board: Board;
  readonly moveRange: number;
  starts(): SoloPosition[];
  parse(text: string): SoloPosition;
}

export interface SoloPosition extends Pick<
  Position,
  'turn' | 'moves' | 'play' | 'undo' | 'cells' | 'moveName' | 'format'
> {
  score(): number;
}

/** 1 for the first player and -1 for the second: turns the first player's value into this player's. */
export const signOf = (player: number): number => 1 - 2 * player;
