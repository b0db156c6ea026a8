import { InputError, readSettings, setting, type SettingValues } from '@x/core';
import { checkNames } from '@x/core/internal';
import { activationNamed, type CustomActivations } from './activations';
import { type Genome, MAX_INPUTS, MAX_NODES } from './genome';

/** What can be tuned, with defaults and meanings. */
export const NEAT_SETTINGS = /* @__PURE__ */ (() => {
  const chance = (initial: number, about: string): ReturnType<typeof setting.real> =>
    setting.real(initial, 0, 1, `The chance that ${about}`);
  return {
    population: setting.integer(150, 2, 100_000, 'Networks in each generation'),
    start: setting.choice(
      ['full', 'one'],
      'Each output starts joined to every input and the bias, or to one input',
    ),
    species: setting.integer(10, 1, 1000, 'How many species to aim for'),
    stagnation: setting.integer(20, 1, 1e9, 'Generations that a species may go without improving'),
    elitism: setting.integer(
      1,
      0,
      1000,
      'The best of each species, which are kept as they are and scored again',
    ),
    survival: setting.real(0.2, 0.001, 1, 'The share of each species that may breed'),
    crossover: chance(0.5, 'a child has two parents'),
    interspecies: chance(0.05, 'the second parent is of any species'),
    merge: chance(0, 'a child is the weighted sum of two networks'),
    changeWeights: chance(0.8, "a child's weights change"),
    weightStep: setting.real(2, 0, 1000, "The spread of new weights, and of a weight's largest steps"),
    maxWeight: setting.real(30, 0.001, 1e6, 'The largest size of a weight'),
    addConnection: chance(0.3, 'a child gains a connection'),
    removeConnection: chance(0.05, 'a child loses a connection'),
    toggleConnection: chance(0.01, 'a connection of a child is switched on or off'),
    addNode: chance(0.1, 'a new node splits a connection of a child'),
    switchActivation: chance(0.05, 'a node of a child takes another activation'),
    maxHidden: setting.integer(100, 0, 1000, 'Hidden nodes that a network may grow'),
  };
})();

export type Tuning = SettingValues<typeof NEAT_SETTINGS>;

export interface NeatOptions extends Partial<Tuning> {
  inputs: number;
  outputs: number;
  seed?: number;
  /** Whether connections may form loops, which give a network memory. */
  recurrent?: boolean;
  /**
   * For a fitness that is partly luck. Children come side by side as twins, which step in opposite directions from the
   * mean of their species' parents, and `best` is a running mean of the best species.
   */
  noisy?: boolean;
  /** The names that a node chooses among. By default those of `custom`, or else `steep-sigmoid`. */
  activations?: readonly string[];
  /** By default, outputs choose as other nodes do. */
  outputActivation?: string;
  custom?: CustomActivations;
  /** The first generation, best first. It is cut, or filled up with mutants, to the population's size. */
  from?: readonly Genome[];
}

export interface NeatSettings extends Tuning {
  inputs: number;
  outputs: number;
  seed: number;
  recurrent: boolean;
  noisy?: boolean;
  activations: readonly string[];
  outputActivation?: string;
}

const ALL_SETTINGS = /* @__PURE__ */ (() => ({
  inputs: setting.integer(0, 1, MAX_INPUTS, 'Inputs, not counting the bias'),
  outputs: setting.integer(0, 1, MAX_NODES / 2, 'Outputs'),
  seed: setting.seed,
  recurrent: setting.flag(false, 'Whether connections may form loops'),
  noisy: setting.optional(setting.flag(false, 'Whether fitness is partly luck')),
  outputActivation: setting.text('', "The outputs' activation"),
  ...NEAT_SETTINGS,
}))();

/** `others` names the caller's own options, so that a slip in one of them gets a hint too. */
export function checkOptionNames(options: object, others: readonly string[] = []): void {
  checkNames('neat option', options, [
    ...Object.keys(ALL_SETTINGS),
    'activations',
    'custom',
    'from',
    ...others,
  ]);
}

export function readNeatSettings(options: NeatOptions): NeatSettings {
  checkOptionNames(options);
  const { activations: given, custom } = options ?? {};
  const entries = Object.entries(options ?? {});
  const settings = readSettings(
    'neat',
    ALL_SETTINGS,
    Object.fromEntries(entries.filter(([key]) => key in ALL_SETTINGS)),
  );
  if (!settings.inputs || !settings.outputs)
    throw new InputError('neat needs the number of inputs and of outputs');
  const broken = Object.entries(custom ?? {}).find(([, activation]) => typeof activation !== 'function');
  if (broken) throw new InputError(`neat: custom.${broken[0]} must be a function`);
  const activations = given ?? (custom ? Object.keys(custom) : ['steep-sigmoid']);
  if (
    !Array.isArray(activations) ||
    activations.length === 0 ||
    activations.some((name) => typeof name !== 'string')
  )
    throw new InputError('neat: activations must be a list of one name or more; functions go in `custom`');
  for (const name of [...activations, settings.outputActivation || activations[0]])
    activationNamed(name, custom);
  // A copy by way of JSON has the same hidden shape in every run, so the engine keeps its optimised code.
  return JSON.parse(JSON.stringify({ ...settings, activations }));
}
