export type { Arm, Claim, Experiment, OwnMethod, Results } from './definition/experiment';
export { type RunExperimentOptions, type RunResult, run } from './run';
