import { identity } from '../board';

/** Cuts a step's work, in order, into at most so many jobs. */
export function shareOut<Item>(items: readonly Item[], jobs: number): Item[][] {
  const size = Math.ceil(items.length / jobs) || 1;
  return identity(Math.ceil(items.length / size)).map((job) => items.slice(job * size, (job + 1) * size));
}
