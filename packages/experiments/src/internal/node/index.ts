// For evoplay's other packages, and no promise to anyone else. It needs Node.
export * from '../../definition/experiment';
export * from '../../experiment-run';
export * from '../../trials/jobs';
export type { RunResult } from '../../output/conclude';
export type { ExperimentCheckpoint } from '../../planning/arm-plan';
export * from '../../run';

export * from '../../definition/source';
export { chooseMoveJob } from '@x/engines/internal/node';
