import { InputError } from './errors';

/** Improves candidates without ever scoring one, so that threads, queues and browsers all drive it alike. */
export interface Optimizer<Candidate, State> {
  /** The batch to score. It stays the same until `tell`, whatever the caller does to what it was handed. */
  ask(): readonly Candidate[];
  /** One fitness for each candidate of the batch. Higher is better, and `-Infinity` is the worst there is. */
  tell(fitness: readonly number[]): void;
  /** Throws before the first `tell`. */
  best(): { candidate: Candidate; fitness: number };
  /** Everything needed to carry on exactly, as JSON data. A fitness of `-Infinity` may come back as `null`. */
  state(): State;
}

/** An optimizer that knows how far it has come, so that `optimize` can take up a saved run. */
export interface ResumableOptimizer<Candidate, State> extends Optimizer<Candidate, State> {
  /** How many batches have been scored. */
  generations(): number;
  /** How many candidates have been scored. */
  evaluations(): number;
  /** The optimizer that gave `state`, with this one's limits. Its other settings must be the same. */
  resume(state: State): this;
  /** The options in force, as JSON data, for a report. */
  readonly settings: object;
  /** The budget that it was given, if it takes one. */
  readonly limits?: { generations?: number; evaluations?: number };
}

export function checkFitness(fitness: readonly number[], batchSize: number): void {
  if (fitness.length !== batchSize) {
    throw new InputError(
      `expected ${batchSize} fitness values, one for each candidate, but got ${fitness.length}`,
    );
  }
  for (let index = 0; index < batchSize; index++) {
    const value: unknown = fitness[index];
    if (typeof value === 'number' && value < Infinity) continue;
    const shown = typeof value === 'string' ? JSON.stringify(value) : value;
    throw new InputError(
      `the fitness of candidate ${index} is ${shown}, not a finite number. Higher is better; for a candidate that is not allowed, give -Infinity`,
    );
  }
}
