import { type Evaluator, type Game, KernelMemory } from '@x/core';
import { ENTRY_BYTES } from './constants';
import type { Engine, EngineOptions } from './engine';
import { KernelEngine } from './kernel-engine';
import { PlainEngine } from './plain-engine';

/** The largest power of two that fits. */
export const entriesIn = (megabytes: number): number =>
  2 ** (31 - Math.clz32((megabytes * 2 ** 20) / ENTRY_BYTES));

/** In WebAssembly when both the game and the evaluator have a kernel. */
export function createEngine(game: Game, evaluator: Evaluator | undefined, options: EngineOptions): Engine {
  if (!game.kernel || (evaluator && !evaluator.kernel)) return new PlainEngine(game, evaluator, options);
  const memory = new KernelMemory();
  return new KernelEngine(game, evaluator, options, game.kernel(memory), memory);
}
