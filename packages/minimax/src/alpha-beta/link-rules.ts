import { type Evaluator, type ForcedWin, type Game, KernelMemory, type RulesKernel } from '@x/core';
import { hostWithCells } from '@x/core/internal';

/** A game and an evaluator behind the kernel interface. */
export interface LinkedRules {
  memory: KernelMemory;
  rules: RulesKernel;
  evaluate(): number;
  /** Users' rules can be slow, so with them the clock is read often. */
  nodesPerReading: number;
}

/** Each in WebAssembly if it can be. An evaluator in JavaScript needs its positions there too. */
export function linkRules(game: Game, evaluator: Evaluator | undefined): LinkedRules {
  const memory = new KernelMemory();
  if (game.kernel && (!evaluator || evaluator.kernel)) {
    const rules = game.kernel(memory);
    return { memory, rules, evaluate: evaluator?.kernel?.(rules, memory) ?? (() => 0), nodesPerReading: 64 };
  }
  const hosted = hostWithCells(game, memory, evaluator?.kernel ? game.board.coordinates.length : 0);
  const rules: RulesKernel = {
    ...hosted,
    forcedWin:
      game.start().forcedWin && ((...limits) => hosted.position().forcedWin?.(...limits) as ForcedWin),
  };
  const evaluate = evaluator?.kernel?.(rules, memory) ?? (() => evaluator?.evaluate(hosted.position()) ?? 0);
  return { memory, rules, evaluate, nodesPerReading: 4 };
}
