import { InputError } from './errors';

/** Improves candidates without ever scoring one, so that threads, queues and browsers all drive it alike. */
export interface Optimizer<Candidate, State> {
  /** The batch to score. It stays the same until `tell`. */
  ask(): readonly Candidate[];
  /** One fitness for each candidate of the batch. Higher is better. */
  tell(fitness: readonly number[]): void;
  /** Throws before the first `tell`. */
  best(): { candidate: Candidate; fitness: number };
  /** Everything needed to carry on exactly, as JSON data. */
  state(): State;
}

export function checkFitness(fitness: readonly number[], batchSize: number): void {
  if (fitness.length !== batchSize) {
    throw new InputError(
      `expected ${batchSize} fitness values, one for each candidate, but got ${fitness.length}`,
    );
  }
  const bad = fitness.findIndex((value) => !Number.isFinite(value));
  if (bad >= 0)
    throw new InputError(`the fitness of candidate ${bad} is ${fitness[bad]}, not a finite number`);
}
