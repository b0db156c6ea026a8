import type { Player, Position } from './game';
import type { KernelFunctions, KernelMemory, RulesKernel } from './kernel';
import type { Random } from './random';

/** Judges unfinished positions. */
export interface Evaluator {
  /** Higher is better for the first player. Compared in single precision. */
  evaluate(position: Position): number;
  /** The same judgement of the position that `rules` holds, in WebAssembly. */
  kernel?(rules: RulesKernel, memory: KernelMemory): KernelFunctions['evaluate'];
  /** The numbers that it judges by, if it declares them for tuning. */
  readonly weights?: Weights;
  /** The same evaluator, with these in place of its weights of the same names. */
  withWeights?(weights: Weights): Evaluator;
  /** Judges single moves by the same weights. */
  readonly moveJudge?: MoveJudge;
}

export type Weights = Readonly<Record<string, number>>;

/** What genetic move search needs of a game. Every position is unfinished, and is left as it was. */
export interface MoveJudge {
  /** Whether a move is legal and near enough to the play so far. Some move always is. */
  isInZone(position: Position, move: number): boolean;
  /** Any move of the zone, each as likely as another. */
  draw(position: Position, random: Random): number;
  /** What the move would make for `player`, whoever's turn it is. */
  worth(position: Position, move: number, player: Player): number;
  /** The moves that win at once, or else those that stop the other side from doing so. Often there are none. */
  forced(position: Position): number[];
}

/** Chooses moves, within whatever budget it was made with. */
export interface Agent<At = Position> {
  /** A legal move in an unfinished position, which is left as it was. All chance comes from `random`. */
  move(position: At, random: Random): number;
  /** All that are in force, for a report. */
  readonly settings?: object;
  /** The same agent in the position that `rules` holds, in WebAssembly. */
  kernel?(rules: RulesKernel, memory: KernelMemory): SearchFunctions;
}

/** A search's side of the kernel interface. */
export interface SearchFunctions {
  /** What `move` gives with `new Random(seed)`. */
  bestMove(seed: number): number;
  /** That move's value for its player; infinite when the end is forced. */
  bestValue(): number;
}

/** An agent that also says what its move is worth. Learners receive one, and so need no search of their own. */
export interface Analyst extends Agent {
  analyse(position: Position, random: Random): { move: number; value: number };
}
