// For evoplay's other packages, and no promise to anyone else. None of it needs Node.
export * from './any-game';
export * from './bounds';
export * from './failure-text';
export * from './job-cache';
export * from './jobs';
export * from './move-survey';
export * from './options';
export * from './pairing';
export * from './share-out';
export * from './shell-word';
export * from './sparring';
export * from './spec';
export * from './stale-error';
export * from './trainer';
export * from './read-as';
export { hostWithCells } from '../hosted-rules';
