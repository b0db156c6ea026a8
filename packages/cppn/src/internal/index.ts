// For evoplay's other packages, and no promise to anyone else. None of it needs Node.
export { listsStarts } from '../players/pieces';
export * from '../players/seat-player';
export * from '../train/contest';
export * from '../train/jobs';
export * from '../train/library';
export * from '../train/plan';
export * from '../train/run';
export * from '../train/settings';
export * from '../train/trainer';
