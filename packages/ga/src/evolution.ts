import { checkFitness, identity, InputError, Random, readSettings, type ResumableOptimizer } from '@x/core';
import { checkSameSettings } from '@x/core/internal';
import { breed } from './breeding';
import { copyGenes, type Genome } from './genomes';
import { checkRules, type GeneticOptions, type Rules, SETTINGS } from './settings';

const MAX_GENES = 50_000_000;

export type StopReason = 'target' | 'generations' | 'stagnation';

export interface GeneticState<Gene> {
  rules: Rules;
  random: number;
  /** The batch to score, elites first. */
  members: Gene[][];
  generation: number;
  /** Generations since the last progress. */
  stagnant: number;
  best?: { candidate: Gene[]; fitness: number };
}

export interface GeneticAlgorithm<Gene> extends ResumableOptimizer<Gene[], GeneticState<Gene>> {
  /** Which of the limits that it was given has been met. It carries on if asked. */
  stopped(): StopReason | undefined;
}

function restore<Gene>(given: GeneticState<Gene>): GeneticState<Gene> {
  if (!Array.isArray(given?.members) || given.members.length !== given.rules?.population) {
    throw new InputError(
      'this is not a whole state of a genetic algorithm: pass what state() gave, parsed if it was saved as JSON',
    );
  }
  const state = structuredClone(given);
  if (state.best) state.best.fitness ??= -Infinity;
  return state;
}

function evolve<Gene>(genome: Genome<Gene>, state: GeneticState<Gene>): GeneticAlgorithm<Gene> {
  const { rules } = state;
  return {
    ask: () => state.members.map((genes) => copyGenes(genome, genes)),
    tell(fitness) {
      checkFitness(fitness, state.members.length);
      const order = identity(fitness.length).sort((a, b) => fitness[b] - fitness[a]);
      const leader = { candidate: state.members[order[0]], fitness: fitness[order[0]] };
      // Relative scores cannot be compared across batches, so progress is a leader that is not an elite.
      const isProgress =
        !state.best || (rules.relative ? order[0] >= rules.elites : leader.fitness > state.best.fitness);
      if (isProgress || rules.relative) state.best = leader;
      state.stagnant = isProgress ? 0 : state.stagnant + 1;
      state.generation++;
      const random = new Random(state.random);
      state.members = breed(genome, state, order, fitness, random);
      state.random = random.state;
    },
    best() {
      if (!state.best) throw new InputError('nothing has been scored yet');
      return { candidate: copyGenes(genome, state.best.candidate), fitness: state.best.fitness };
    },
    stopped() {
      if (state.best && state.best.fitness >= (rules.target ?? Infinity)) return 'target';
      if (state.generation >= (rules.generations ?? Infinity)) return 'generations';
      return state.stagnant >= (rules.patience ?? Infinity) ? 'stagnation' : undefined;
    },
    generations: () => state.generation,
    evaluations: () => state.generation * state.members.length,
    settings: { ...rules },
    limits: { generations: rules.generations },
    state: () => structuredClone(state),
    resume(given) {
      const saved = restore(given);
      const { target, generations, patience } = rules;
      saved.rules = { ...saved.rules, target, generations, patience };
      checkSameSettings('genetic algorithm', rules, saved.rules);
      return evolve(genome, saved);
    },
  };
}

/** For callers that have checked the rules already. */
export function startEvolution<Gene>(
  genome: Genome<Gene>,
  rules: Rules,
  seed: number,
): GeneticAlgorithm<Gene> {
  const random = new Random(seed);
  const first = genome.create(random, 0);
  if (first.length * rules.population > MAX_GENES)
    throw new InputError(`population times length is over ${MAX_GENES}`);
  const members = Array.from({ length: rules.population }, (_, member) =>
    member ? genome.create(random, member) : first,
  );
  return evolve(genome, {
    rules,
    random: random.state,
    members,
    generation: 0,
    stagnant: 0,
    best: undefined,
  });
}

export function geneticAlgorithm<Gene>(
  genome: Genome<Gene>,
  options: GeneticOptions = {},
): GeneticAlgorithm<Gene> {
  const { seed, ...rules } = readSettings('genetic algorithm', SETTINGS, options);
  checkRules(rules);
  return startEvolution(genome, rules, seed);
}

/** A state holds no code, so the genome is given again. */
export const resumeGeneticAlgorithm = <Gene>(
  genome: Genome<Gene>,
  state: GeneticState<Gene>,
): GeneticAlgorithm<Gene> => evolve(genome, restore(state));
