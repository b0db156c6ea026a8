export type { Arm, Claim, Experiment, OwnMethod, Results } from './experiment';
export { type RunExperimentOptions, type RunResult, run } from './run';
