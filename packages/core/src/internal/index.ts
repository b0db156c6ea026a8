// For evoplay's other packages, and no promise to anyone else. None of it needs Node.
export * from './any-game';
export * from './job-cache';
export * from './jobs';
export * from './pairing';
export * from './share-out';
export * from './spec';
export * from './trainer';
export * from './stale-error';
export * from './bounds';
export * from './options';
export * from './read-as';
