import { InputError, setting } from '@x/core';
import { LEVELS } from './levels';

export const MAX_PLIES = 64;
export const MAX_LEVEL = 10;
/** Used when no budget is given. It counts nodes, not time, so that results repeat. */
export const DEFAULT_LEVEL = 7;
const FIRST_SELECTIVE_LEVEL = 8;

export const BUDGET_SETTINGS = {
  nodes: setting.optional(setting.integer(1, 1, 1e12, 'Positions to visit, or playouts for mcts')),
  ms: setting.optional(setting.real(1, 0.01, 86_400_000, 'Milliseconds to think')),
  level: setting.optional(setting.integer(DEFAULT_LEVEL, 1, MAX_LEVEL, 'Strength, from a beginner up')),
};

export const deadlineIn = (ms: number | undefined): number =>
  ms === undefined ? Infinity : performance.now() + ms;

export const SEARCH_SETTINGS = {
  depth: setting.optional(setting.integer(1, 1, MAX_PLIES, 'Plies to look ahead')),
  ...BUDGET_SETTINGS,
  table: setting.real(16, 0.001, 1024, 'Megabytes of transposition table, at most'),
};

/** The search stops at the first limit that it meets. `level` goes with `ms` alone. */
export interface SearchBudget {
  depth?: number;
  nodes?: number;
  ms?: number;
  level?: number;
  table?: number;
}

export interface Analysis {
  move: number;
  /** For the side to move, on the evaluator's scale; infinite when the end is forced. With `values`, its entry there. */
  value: number;
  /** With chance or other than two seats: each seat's expected share of the win, or a lone seat's score. */
  values?: number[];
  /** The best play that the search found for both sides, starting with `move`. */
  line: number[];
  /** The deepest search that was finished. */
  depth: number;
  nodes: number;
}

export interface Plan {
  maxDepth: number;
  /** The node limit does not apply up to here. */
  minDepth: number;
  maxNodes: number;
  slip: number;
  /** With no limit on depth, a game's own threat search goes first. */
  followsThreats: boolean;
  /** Past `minDepth`, it spends its budget on the lines that matter most. */
  isSelective: boolean;
}

export function planFor({ depth, nodes, ms, level }: SearchBudget): Plan {
  if (level !== undefined && (depth ?? nodes) !== undefined)
    throw new InputError('search: level cannot go with depth or nodes');
  if (level === undefined && (depth ?? nodes ?? ms) !== undefined) {
    return {
      maxDepth: depth ?? MAX_PLIES,
      minDepth: 0,
      maxNodes: nodes ?? Infinity,
      slip: 0,
      followsThreats: depth === undefined,
      isSelective: depth === undefined,
    };
  }
  const chosen = LEVELS[(level ?? DEFAULT_LEVEL) - 1];
  return {
    maxDepth: chosen.nodes > 0 ? MAX_PLIES : chosen.depth,
    minDepth: chosen.depth,
    maxNodes: chosen.nodes,
    slip: chosen.slip,
    followsThreats: chosen.nodes > 0,
    isSelective: (level ?? DEFAULT_LEVEL) >= FIRST_SELECTIVE_LEVEL,
  };
}

/** With the level that stands in where no limit is given. */
export function inForce(settings: SearchBudget): object {
  const { depth, nodes, ms, level } = settings;
  return (depth ?? nodes ?? ms ?? level) === undefined ? { ...settings, level: DEFAULT_LEVEL } : settings;
}
