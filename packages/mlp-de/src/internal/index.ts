// For evoplay's other packages, and no promise to anyone else. None of it needs Node.
export * from '../train/jobs';
export * from '../train/settings';
export * from '../train/trainer';
export { wire } from '../player/encoding';
