import { InputError, readSettings, setting, type SettingValues } from '@x/core';

export const SUBJECT = 'differential evolution';
export const MAX_NUMBERS = 50_000_000;

const SETTINGS = {
  dimensions: setting.optional(setting.integer(1, 1, MAX_NUMBERS, 'Numbers in a candidate')),
  strategy: setting.choice(['rand/1', 'best/1', 'current-to-pbest/1'], 'How a mutant is made'),
  population: setting.optional(setting.integer(40, 4, 100_000, 'Members')),
  spread: setting.real(
    1,
    0,
    1e300,
    'How far first members lie from `around`, or from 0 where a bound is open',
  ),
  scale: setting.real(0.5, 0, 2, 'The weight of the difference vector'),
  dither: setting.optional(setting.real(0, 0, 2, "A random share of this is added to each trial's scale")),
  crossover: setting.real(0.9, 0, 1, 'The chance that a number comes from the mutant'),
  selfAdapt: setting.flag(false, 'Each member evolves its own scale and crossover'),
  relative: setting.flag(false, 'Fitness compares only within a batch, so parents are scored again'),
  target: setting.optional(setting.real(0, -1e300, 1e300, 'Stop at this fitness')),
  generations: setting.optional(setting.integer(1, 1, 1e9, 'Stop after this many generations')),
  evaluations: setting.optional(
    setting.integer(1, 1, 1e15, 'Stop after the generation that reaches so many'),
  ),
  patience: setting.optional(setting.integer(1, 1, 1e9, 'Stop after this many generations without progress')),
  tolerance: setting.optional(setting.real(0, 0, 1e300, "Stop when all members' fitness is this close")),
  seed: setting.seed,
};

type Values = SettingValues<typeof SETTINGS>;
export type Strategy = Values['strategy'];
export type Limits = Partial<
  Pick<Values, 'target' | 'generations' | 'evaluations' | 'patience' | 'tolerance'>
>;
export type Settings = Values & { dimensions: number; population: number; dither: number };

export interface DifferentialEvolutionOptions extends Partial<Values> {
  /** No number goes below this. A list stands in for `dimensions`. */
  lower?: number | ArrayLike<number>;
  /** No number goes above this. Equal bounds fix a dimension. */
  upper?: number | ArrayLike<number>;
  /** Whether candidates hold whole numbers: in all dimensions, or in each. */
  integer?: boolean | readonly boolean[];
  /** A known good candidate, which becomes the first member. It stands in for `dimensions`. */
  around?: ArrayLike<number>;
}

/** A greedy strategy needs more members as the dimensions grow, or it closes in before it has arrived. */
const defaultPopulation = (strategy: Strategy, dimensions: number): number =>
  strategy === 'rand/1' ? 40 : Math.min(400, Math.max(40, 8 * dimensions));

/** `lengths` are those of the starting candidate and of any other list among the options. */
export function readOptions(options: object, lengths: { around?: number; other?: number }): Settings {
  const values = readSettings(SUBJECT, SETTINGS, options);
  const dimensions = lengths.around ?? values.dimensions ?? lengths.other;
  if (!dimensions)
    throw new InputError(`${SUBJECT} needs dimensions, bounds in lists, or a candidate to start around`);
  const { strategy, selfAdapt, population = defaultPopulation(strategy, dimensions) } = values;
  if (dimensions * population > MAX_NUMBERS)
    throw new InputError(`${SUBJECT}: population times dimensions is over ${MAX_NUMBERS}`);
  if (strategy === 'current-to-pbest/1' && (selfAdapt || values.dither))
    throw new InputError(
      `${SUBJECT}: ${strategy} adapts by its own history, so it takes no selfAdapt or dither`,
    );
  const { dither = strategy === 'best/1' && !selfAdapt ? 0.5 : 0 } = values;
  return { ...values, dimensions, population, dither };
}

export const OPTION_NAMES = [...Object.keys(SETTINGS), 'lower', 'upper', 'integer', 'around'];
