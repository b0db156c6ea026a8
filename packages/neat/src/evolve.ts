import { type Fitness, InputError, optimize, type Optimized } from '@x/core';
import type { Genome } from './genome';
import { genomeFitness } from './genome-fitness';
import { createNeat, type Neat, type NeatState, type OwnNeat } from './neat';
import { compile, type Network } from './network';
import { type NeatOptions, checkOptionNames } from './settings';

const DEFAULT_GENERATIONS = 300;
const OWN_OPTIONS = ['fitness', 'target', 'generations', 'concurrency', 'signal', 'onGeneration', 'resume'];

export interface EvolveOptions extends NeatOptions {
  /** Higher is better. For threads, give `threadFitness` of a module that exports a `genomeFitness`. */
  fitness(network: Network, genome: Genome, seed: number): number | Promise<number>;
  /** Stops at the first generation that reaches this fitness. */
  target?: number;
  /** At most so many, those before a `resume` included; 300 by default. */
  generations?: number;
  /** How many calls of an async fitness may be in progress. By default, a whole generation. */
  concurrency?: number;
  /** Stops the run, and keeps the result of the last whole generation. */
  signal?: AbortSignal;
  /** A promise that it returns is awaited. */
  onGeneration?(progress: Evolved): void;
  /** What `neat.state()` gave in an earlier run with the same settings. */
  resume?: NeatState;
}

export interface Evolved {
  network: Network;
  genome: Genome;
  fitness: number;
  generations: number;
  evaluations: number;
  /** Absent until the end. */
  stopped?: 'target' | 'generations' | 'signal';
  /** For its `ranking` and `state`, or to go on with ask and tell. */
  neat: Neat;
}

/** A network cannot travel to a thread, so its genome does. */
function onThreads(fitness: Fitness<Genome>): Fitness<Genome> {
  function explain(error: Error): never {
    if (!/activate is not a function/.test(error?.message)) throw error;
    throw new InputError(
      'on a thread, a fitness gets a genome: export genomeFitness((network) => ...) instead',
    );
  }
  const score: Fitness<Genome> = (genome, seed) => Promise.resolve(fitness(genome, seed)).catch(explain);
  return Object.assign(score, { threads: fitness.threads });
}

/** The whole loop in one call. */
export async function evolve(options: EvolveOptions): Promise<Evolved> {
  checkOptionNames(options, OWN_OPTIONS);
  const { fitness, target, generations, concurrency, signal, onGeneration, resume, ...rest } = options ?? {};
  if (typeof fitness !== 'function') throw new InputError('evolve needs a fitness function');
  const neat = (resume === undefined ? createNeat(rest) : createNeat(rest).resume(resume)) as OwnNeat;
  // A fitness that takes only the network cannot change a genome.
  const driven: Neat = fitness.length === 1 ? { ...neat, ask: neat.peek } : neat;
  const evolved = ({ candidate, fitness, generations, evaluations, stopped }: Optimized<Neat>): Evolved => ({
    network: compile(candidate, rest.custom),
    genome: candidate,
    fitness,
    generations,
    evaluations,
    stopped: stopped as Evolved['stopped'],
    neat,
  });
  const result = await optimize(driven, {
    fitness: 'threads' in fitness ? onThreads(fitness as never) : genomeFitness(fitness, rest.custom),
    target,
    generations: generations ?? DEFAULT_GENERATIONS,
    concurrency,
    seed: rest.seed,
    signal,
    onGeneration: onGeneration && ((progress) => onGeneration(evolved(progress))),
  });
  return evolved(result);
}
