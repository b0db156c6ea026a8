import type { Fitness } from '@x/core';
import type { CustomActivations } from './activations';
import type { Genome } from './genome';
import { compileWatched, type Network } from './network';

/** Past this, the square of an output overflows, or a sum of a few does. */
const RUNAWAY = 1e150;

/** Higher is better. `seed` is the same for the same call of the same run. */
export type NetworkFitness = (network: Network, genome: Genome, seed: number) => number | Promise<number>;

/**
 * Scores a genome by its network. One whose output overflows gets `-Infinity`, and so does one that runs away so
 * far that the fitness overflows or throws. Any other NaN is left to be an error.
 */
export function genomeFitness(fitness: NetworkFitness, custom?: CustomActivations): Fitness<Genome> {
  return (genome, seed) => {
    const network = compileWatched(genome, custom);
    const checked = (score: number): number =>
      network.peak() < (Number.isFinite(score) ? Infinity : RUNAWAY) ? score : -Infinity;
    const failed = (error: unknown): number => {
      if (network.peak() < RUNAWAY) throw error;
      return -Infinity;
    };
    try {
      const score = fitness(network, genome, seed);
      return typeof score === 'number' ? checked(score) : Promise.resolve(score).then(checked, failed);
    } catch (error) {
      return failed(error);
    }
  };
}
