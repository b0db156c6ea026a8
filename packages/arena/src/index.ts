export type { GameRecord, Opening, Referee } from './game-record';
export {
  type MatchOptions,
  type MatchResult,
  type PairPlan,
  MatchTally,
  planMatch,
  playMatch,
  playPair,
  startPair,
} from './match';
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
