// For evoplay's other packages, and no promise to anyone else. It needs Node.
export * from '../../outside/engine-file';
export * from '../../outside/engine-match';
export * from '../../outside/move-job';
export * from '../../outside/seats';
