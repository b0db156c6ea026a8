export type { GameRecord, Opening, Referee } from './game-record';
export { type MatchResult, MatchTally, playMatch } from './match';
export { type Meeting, type Rating, rate } from './ratings';
export {
  type Comparison,
  comparePairs,
  compareRuns,
  compareSamples,
  holm,
  meanInterval,
  meanOfRuns,
  type PairedComparison,
  type TestedRun,
} from './statistics';
export {
  type MatchOptions,
  type PairPlan,
  type RoundPlan,
  planMatch,
  planRounds,
  playPair,
  startPair,
} from './rounds';
export { type ScoreOptions, type ScoreResult, ScoreTally, playScore } from './score';
