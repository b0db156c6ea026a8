export type { Arm, Claim, Experiment, OwnMethod, Results } from './definition/experiment';
export type { RunResult } from './output/conclude';
export { loadCandidate } from './output/saved-results';
export { type RunExperimentOptions, run } from './run';
