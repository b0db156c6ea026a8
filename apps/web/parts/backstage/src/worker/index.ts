export * from './watched-worker';
export * from './workers';
