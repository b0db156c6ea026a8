// For evoplay's other packages, and no promise to anyone else. None of it needs Node.
export * from '../tasks';
export * from '../training-loop';
export { affordable } from '../baselines';
