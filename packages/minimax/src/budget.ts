import { setting } from '@x/core';

export const MAX_LEVEL = 10;
/** Used when no budget is given. It counts nodes, not time, so that results repeat. */
export const DEFAULT_LEVEL = 7;

export const BUDGET_SETTINGS = {
  nodes: setting.optional(setting.integer(1, 1, 1e12, 'Positions to visit, or playouts for mcts')),
  ms: setting.optional(setting.real(1, 0.01, 86_400_000, 'Milliseconds to think')),
  level: setting.optional(setting.integer(DEFAULT_LEVEL, 1, MAX_LEVEL, 'Strength, from a beginner up')),
};

export const deadlineIn = (ms: number | undefined): number =>
  ms === undefined ? Infinity : performance.now() + ms;
