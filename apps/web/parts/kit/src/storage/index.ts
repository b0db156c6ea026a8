export * from './bin';
export * from './database';
export * from './preference';
export * from './shelf';
export * from './theme';
export * from './trouble';
