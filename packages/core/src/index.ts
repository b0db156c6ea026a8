export type { Agent, Analyst, Evaluator, MoveJudge, SearchFunctions, Weights } from './agent';
export {
  type Board,
  type CellState,
  type Permutation,
  gridCoordinates,
  gridSymmetries,
  identity,
  squareName,
} from './board';
export { ChanceNode } from './chance-node';
export { InputError, RulesError, lookUp, quote, unknownName, within } from './errors';
export {
  type ForcedWin,
  type Game,
  type Player,
  type Position,
  type Result,
  type SoloGame,
  type SoloPosition,
  type Turn,
  OVER,
  signOf,
} from './game';
export {
  type Forecaster,
  type GeneralAgent,
  type GeneralEvaluator,
  type GeneralGame,
  type GeneralPosition,
  type Luck,
  MAX_SEATS,
  isDuel,
  payoffsOf,
  resultFor,
  scoresOf,
} from './general-game';
export type { GameReading } from './game-reading';
export { hashCells } from './hash';
export { hostRules } from './hosted-rules';
export { type KernelFunctions, type RulesKernel, KernelMemory } from './kernel';
export { legalMoves, parseMove, randomAgent } from './moves';
export { type Fitness, type OptimizeOptions, type Optimized, optimize } from './optimize';
export { type Optimizer, type ResumableOptimizer, checkFitness } from './optimizer';
export { Outcomes } from './outcomes';
export { Random, deriveSeed } from './random';
export { notedLuck, withRolls } from './rolls';
export { type Setting, type Settings, type SettingValues, readSettings, setting } from './settings';
export type { SearchMaker, TrainingEffort, TrainingOptions, TrainingOutcome } from './training';
