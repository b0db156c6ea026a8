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
  /** This agent in the position that `rules` holds, as a function from a seed to a move, in WebAssembly. */
  kernel?(rules: RulesKernel, memory: KernelMemory): (seed: number) => number;
}
