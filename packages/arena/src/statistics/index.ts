// An entry of its own, so that a bundle that only plays matches can leave jstat out.
export { type Comparison, compareSamples, holm, meanInterval } from './samples';
export { comparePairs, type PairedComparison } from './pairs';
export { compareRuns, meanOfRuns, type TestedRun } from './runs';
