import type { Evaluator, Game } from '@x/core';
import { ENTRY_BYTES } from './constants';
import type { Engine, EngineOptions } from './engine';
import { KernelEngine } from './kernel-engine';
import { linkRules } from './link-rules';
import { PlainEngine } from './plain-engine';

/** The largest power of two that fits. */
export const entriesIn = (megabytes: number): number =>
  2 ** (31 - Math.clz32((megabytes * 2 ** 20) / ENTRY_BYTES));

/** In WebAssembly when the evaluator runs there. A game's own evaluator does so only where its rules do. */
export function createEngine(game: Game, evaluator: Evaluator | undefined, options: EngineOptions): Engine {
  const isCompiled = game.kernel
    ? !evaluator || evaluator.kernel
    : evaluator?.kernel && evaluator !== game.evaluator;
  return isCompiled
    ? new KernelEngine(game, options, linkRules(game, evaluator))
    : new PlainEngine(game, evaluator, options);
}
