import { checkFitness, InputError, Random, type ResumableOptimizer } from '@x/core';
import { checkNames, checkSameSettings, firstLength } from '@x/core/internal';
import { type DifferentialEvolutionOptions, OPTION_NAMES, readOptions, SUBJECT } from './settings';
import { readSpace } from './space';
import { type DifferentialEvolutionState, restore, type Run, save } from './state';
import { fittest, type Member, STRATEGIES } from './strategies';
import { firstHistory, remember } from './success-history';

const SHORT = 100;

export interface DifferentialEvolution extends ResumableOptimizer<Float64Array, DifferentialEvolutionState> {
  /** Which of the limits that it was given has been met. It carries on if asked. */
  stopped(): 'target' | 'converged' | 'generations' | 'evaluations' | 'stagnation' | undefined;
}

/** Keeps a beaten parent, in the place of a random one when it is full. Gives back whichever it has no use for. */
function archived({ archive, trials, random }: Run, vector: Float64Array): Float64Array | undefined {
  if (archive.length < trials.length) return void archive.push(vector);
  const place = random.below(archive.length);
  const dropped = archive[place];
  archive[place] = vector;
  return dropped;
}

/**
 * A member gives way only to a trial that is at least as fit, so the best always survives. Returns the losers'
 * arrays to breed into, since making new ones would cost more than a cheap fitness does.
 */
function select(run: Run): (Float64Array | undefined)[] {
  const { members, trials, history } = run;
  const winners: Member[] = [];
  const gains: number[] = [];
  const spares = trials.map((trial, index) => {
    const parent = members[index] as Member | undefined;
    if (parent && parent.fitness > trial.fitness) return trial.vector;
    members[index] = trial;
    if (!history || !parent || parent.fitness === trial.fitness) return parent?.vector;
    winners.push(trial);
    gains.push(trial.fitness - parent.fitness);
    return archived(run, parent.vector);
  });
  run.history = history && remember(history, winners, gains);
  return spares;
}

function reasonToStop({ members, limits, progress }: Run): ReturnType<DifferentialEvolution['stopped']> {
  if (members.length === 0) return undefined;
  const { target = Infinity, tolerance = -1, generations = Infinity, evaluations = Infinity } = limits;
  const best = fittest(members).fitness;
  if (best >= target) return 'target';
  if (members.every(({ fitness }) => best - fitness <= tolerance)) return 'converged';
  if (progress.generations >= generations) return 'generations';
  if (progress.evaluations >= evaluations) return 'evaluations';
  return progress.stagnant >= (limits.patience ?? Infinity) ? 'stagnation' : undefined;
}

/**
 * A buffer takes as long to make as a cheap fitness takes to run, so short candidates are views of one.
 * Programs may count on each of rand/1's having its own.
 */
function handOut({ space, strategy }: Run, batch: readonly Member[]): Float64Array[] {
  const { length } = space.lower;
  if (strategy === 'rand/1' || length > SHORT) return batch.map(({ vector }) => space.candidateOf(vector));
  const buffer = new ArrayBuffer(8 * length * batch.length);
  return batch.map(({ vector }, index) =>
    space.candidateOf(vector, new Float64Array(buffer, 8 * length * index, length)),
  );
}

function settingsOf({ space, trials, strategy, selfAdapt, dither, relative, history }: Run): object {
  const { scale, crossover, vector } = trials[0];
  const bounds = Object.entries(space.saved).filter(([, bound]) => Math.abs(bound) !== Number.MAX_VALUE);
  const shape = {
    dimensions: vector.length,
    strategy,
    population: trials.length,
    ...Object.fromEntries(bounds),
  };
  return { ...shape, selfAdapt, dither, relative, ...(!selfAdapt && !history && { scale, crossover }) };
}

function evolve(run: Run): DifferentialEvolution {
  const { members, space, progress } = run;
  const batch = (): Member[] => (run.relative ? [...members, ...run.trials] : run.trials);
  return {
    ask: () => handOut(run, batch()),
    tell(fitness) {
      const scored = batch();
      checkFitness(fitness, scored.length);
      scored.forEach((member, index) => (member.fitness = fitness[index]));
      const isProgress = members.length === 0 || fittest(run.trials).fitness > fittest(members).fitness;
      progress.stagnant = isProgress ? 0 : progress.stagnant + 1;
      progress.generations++;
      progress.evaluations += scored.length;
      const spares = select(run);
      const breed = STRATEGIES[run.strategy](run);
      run.trials = spares.map((spare, index) => breed(index, spare ?? new Float64Array(space.lower.length)));
    },
    best() {
      if (members.length === 0) throw new InputError('nothing has been scored yet');
      const { vector, fitness } = fittest(members);
      return { candidate: space.candidateOf(vector), fitness };
    },
    stopped: () => reasonToStop(run),
    generations: () => progress.generations,
    evaluations: () => progress.evaluations,
    settings: structuredClone({ ...settingsOf(run), ...run.limits }),
    limits: { generations: run.limits.generations, evaluations: run.limits.evaluations },
    state: () => save(run),
    resume(state) {
      const saved = restore(state);
      checkSameSettings(SUBJECT, settingsOf(run), settingsOf(saved));
      return evolve({ ...saved, limits: run.limits });
    },
  };
}

export function differentialEvolution(options: DifferentialEvolutionOptions): DifferentialEvolution {
  checkNames(`${SUBJECT} setting`, options, OPTION_NAMES);
  const { around, lower, upper, integer, ...rest } = options ?? {};
  if (around !== undefined && !(Object(around) === around && Array.from(around).every(Number.isFinite)))
    throw new InputError(`${SUBJECT}: around must be a list of finite numbers`);
  const {
    dimensions,
    population,
    spread,
    scale,
    crossover,
    seed,
    strategy,
    selfAdapt,
    dither,
    relative,
    ...limits
  } = readOptions(rest, { around: around?.length, other: firstLength(lower, upper, integer) });
  const space = readSpace({ lower, upper, integer }, dimensions);
  const random = new Random(seed);
  const trials = Array.from({ length: population }, (_, member) => {
    const vector = space.draw(random, around && member === 0 ? 0 : spread, around);
    return { vector, fitness: 0, scale, crossover };
  });
  return evolve({
    space,
    random,
    members: [],
    trials,
    history: strategy === 'current-to-pbest/1' ? firstHistory({ scale, crossover }) : undefined,
    archive: [],
    selfAdapt,
    relative,
    strategy,
    dither,
    limits,
    progress: { generations: 0, evaluations: 0, stagnant: 0 },
  });
}

export const resumeDifferentialEvolution = (state: DifferentialEvolutionState): DifferentialEvolution =>
  evolve(restore(state));
