import {
  checkFitness,
  InputError,
  type Optimizer,
  Random,
  readSettings,
  setting,
  type SettingValues,
} from '@x/core';

const MAX_NUMBERS = 50_000_000;

const SETTINGS = {
  dimensions: setting.optional(setting.integer(1, 1, MAX_NUMBERS, 'Numbers in a candidate')),
  population: setting.integer(40, 4, 100_000, 'Members'),
  lower: setting.real(-Infinity, -1e300, 1e300, 'No number goes below this'),
  upper: setting.real(Infinity, -1e300, 1e300, 'No number goes above this'),
  spread: setting.real(
    1,
    0,
    1e300,
    'How far first members lie from `around`, or from 0 when there are no bounds',
  ),
  scale: setting.real(0.5, 0, 2, 'The weight of the difference vector'),
  crossover: setting.real(0.9, 0, 1, 'The chance that a number comes from the mutant'),
  selfAdapt: setting.flag(false, 'Each member evolves its own scale and crossover'),
  relative: setting.flag(false, 'Fitness compares only within a batch, so parents are scored again'),
  seed: setting.seed,
};

export interface DifferentialEvolutionOptions extends Partial<SettingValues<typeof SETTINGS>> {
  /** A known good candidate, which becomes the first member. It stands in for `dimensions`. */
  around?: ArrayLike<number>;
}

interface Member<Vector> {
  vector: Vector;
  fitness: number;
  scale: number;
  crossover: number;
}

export interface DifferentialEvolutionState {
  lower: number;
  upper: number;
  selfAdapt: boolean;
  relative: boolean;
  random: number;
  /** Empty until the first batch is scored. */
  members: Member<number[]>[];
  trials: Member<number[]>[];
}

type Rules = Pick<DifferentialEvolutionState, 'lower' | 'upper' | 'selfAdapt' | 'relative'>;
type Live = Member<Float64Array>;

/** The chance that a self-adapting member tries a new scale, and likewise a new crossover (Brest's jDE). */
const ADAPTATION_CHANCE = 0.1;

function pickThreeOthers(members: Live[], target: number, random: Random): Float64Array[] {
  const picked = new Set([target]);
  while (picked.size < 4) picked.add(random.below(members.length));
  return [...picked].slice(1).map((index) => members[index].vector);
}

/** DE/rand/1 with uniform crossover. */
function breed(members: Live[], target: number, rules: Rules, random: Random): Live {
  const parent = members[target];
  const adapts = (): boolean => rules.selfAdapt && random.float() < ADAPTATION_CHANCE;
  const scale = adapts() ? random.between(0.1, 1) : parent.scale;
  const crossover = adapts() ? random.float() : parent.crossover;
  const [base, plus, minus] = pickThreeOthers(members, target, random);
  const vector = parent.vector.slice();
  const surelyCrossed = random.below(vector.length);
  for (let index = 0; index < vector.length; index++) {
    if (random.float() >= crossover && index !== surelyCrossed) continue;
    const mutant = base[index] + scale * (plus[index] - minus[index]);
    const bounded = Math.min(rules.upper, Math.max(rules.lower, mutant));
    // Halfway to a crossed bound, so that members do not pile up on it.
    vector[index] = bounded === mutant ? mutant : (bounded + vector[index]) / 2;
  }
  return { vector, fitness: 0, scale, crossover };
}

function evolve(
  rules: Rules,
  random: Random,
  survivors: Live[],
  firstTrials: Live[],
): Optimizer<Float64Array, DifferentialEvolutionState> {
  let [members, trials] = [survivors, firstTrials];
  const batch = (): Live[] => (rules.relative ? [...members, ...trials] : trials);
  const saved = (member: Live): Member<number[]> => ({ ...member, vector: Array.from(member.vector) });
  return {
    ask: () => batch().map(({ vector }) => vector),
    tell(fitness) {
      checkFitness(fitness, batch().length);
      batch().forEach((member, index) => (member.fitness = fitness[index]));
      // A member gives way only to a trial that is at least as fit, so the best always survives.
      members = trials.map((trial, index) =>
        members[index]?.fitness > trial.fitness ? members[index] : trial,
      );
      trials = members.map((_, index) => breed(members, index, rules, random));
    },
    best() {
      if (members.length === 0) throw new InputError('nothing has been scored yet');
      const { vector, fitness } = members.reduce((best, member) =>
        member.fitness > best.fitness ? member : best,
      );
      return { candidate: vector, fitness };
    },
    state: () => ({ ...rules, random: random.state, members: members.map(saved), trials: trials.map(saved) }),
  };
}

export function differentialEvolution({
  around,
  ...options
}: DifferentialEvolutionOptions): Optimizer<Float64Array, DifferentialEvolutionState> {
  const settings = readSettings('differential evolution', SETTINGS, options);
  const { population, spread, scale, crossover, selfAdapt, relative } = settings;
  const dimensions = around?.length ?? settings.dimensions;
  if (!dimensions)
    throw new InputError('differential evolution needs dimensions, or a candidate to start around');
  if (settings.lower >= settings.upper)
    throw new InputError('differential evolution: lower must be below upper');
  if (dimensions * population > MAX_NUMBERS)
    throw new InputError(`differential evolution: population times dimensions is over ${MAX_NUMBERS}`);

  const random = new Random(settings.seed);
  const fillsBounds = !around && Number.isFinite(settings.upper - settings.lower);
  // JSON has no infinity.
  const [lower, upper] = [
    Math.max(settings.lower, -Number.MAX_VALUE),
    Math.min(settings.upper, Number.MAX_VALUE),
  ];
  const trials = Array.from({ length: population }, (_, member) => {
    const reach = around && member === 0 ? 0 : spread;
    const vector = new Float64Array(dimensions).map((_, index) => {
      const centre = Math.min(upper, Math.max(lower, around?.[index] ?? 0));
      return fillsBounds
        ? random.between(lower, upper)
        : random.between(Math.max(lower, centre - reach), Math.min(upper, centre + reach));
    });
    return { vector, fitness: 0, scale, crossover };
  });
  return evolve({ lower, upper, selfAdapt, relative }, random, [], trials);
}

export function resumeDifferentialEvolution({
  random,
  members,
  trials,
  ...rules
}: DifferentialEvolutionState): Optimizer<Float64Array, DifferentialEvolutionState> {
  const live = (member: Member<number[]>): Live => ({ ...member, vector: Float64Array.from(member.vector) });
  return evolve(rules, new Random(random), members.map(live), trials.map(live));
}
