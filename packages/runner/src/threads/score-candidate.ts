import { type Fitness, InputError } from '@x/core';

/** The modules whose fitness this thread serves. */
export const served = new Set<string>();

/** The task behind `threadFitness`. */
export async function scoreCandidate(
  module: string,
  [candidate, seed]: readonly [unknown, number],
): Promise<number> {
  served.add(module);
  const { default: fitness } = (await import(module)) as { default?: Fitness<unknown> };
  if (typeof fitness !== 'function')
    throw new InputError(`${module} must have the fitness function as its default export`);
  return fitness(candidate, seed);
}
