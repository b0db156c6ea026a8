export * from './agents';
export * from './choices';
export * from './command';
export * from './games';
export * from './keep-game';
export * from './load';
export * from './runs';
