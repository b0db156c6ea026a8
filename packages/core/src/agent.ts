import type { Position } from './game';
import type { KernelFunctions, KernelMemory, RulesKernel } from './kernel';
import type { Random } from './random';

/** Judges unfinished positions. */
export interface Evaluator {
  /** Higher is better for the first player. Compared in single precision. */
  evaluate(position: Position): number;
  /** The same judgement of the position that `rules` holds, in WebAssembly. */
  kernel?(rules: RulesKernel, memory: KernelMemory): KernelFunctions['evaluate'];
}

/** Chooses moves, within whatever budget it was made with. */
export interface Agent {
  /** A legal move in an unfinished position, which is left as it was. All chance comes from `random`. */
  move(position: Position, random: Random): number;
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
