import {
  InputError,
  isDuel,
  lookUp,
  readSettings,
  type Setting,
  setting,
  type SettingValues,
  unknownName,
} from '@x/core';
import type { AnyGame } from '@x/core/internal';
import { NEAT_SETTINGS, type NeatOptions } from '@x/neat';
import * as z from 'zod/mini';
import { ACTIVATIONS } from '../painting/painter';
import { type Encoding, readEncoding } from '../players/encoding';
import { listsStarts } from '../players/pieces';

/** `auto` suits the game. A file records it as `auto`, so a population that moves to another game gets that game's. */
const orAuto = <Value>(base: Setting<Value>): Setting<Value | 'auto'> => ({
  ...base,
  initial: 'auto',
  accepts: `auto, or ${base.accepts}`,
  schema: z.union([z.literal('auto'), base.schema]),
});

export const EVOLUTION_SETTINGS = {
  ...NEAT_SETTINGS,
  population: orAuto(setting.integer(0, 2, 2000, NEAT_SETTINGS.population.about)),
  start: orAuto(NEAT_SETTINGS.start),
  maxHidden: setting.integer(40, 0, 200, NEAT_SETTINGS.maxHidden.about),
  activations: setting.text('auto', `paper, wide, or a list from ${ACTIVATIONS.wide.join(',')}`),
  symmetry: orAuto(setting.flag(true, "Judge the board's mirror images alike")),
  radius: orAuto(setting.integer(0, 0, 8, 'How many squares away a pattern or a hidden node sees')),
  lines: setting.flag(
    true,
    'Where patterns choose among squares, also weigh the rows, columns and diagonals',
  ),
  blueprints: setting.integer(0, 0, 2000, 'Weighted sums of several networks, evolved beside them'),
  opponents: orAuto(
    setting.integer(0, 1, 200, 'Rivals and old champions that each network meets, in both colours'),
  ),
  noise: setting.real(0.05, 0, 1, 'The chance that a move in training is random'),
  keep: setting.integer(2000, 1, 2000, 'How many of the best networks of `--from` are taken over'),
  trial: setting.integer(
    5,
    0,
    1000,
    'Generations that each source in a library gets to prove itself; 0 takes the last',
  ),
  jobs: setting.integer(8, 1, 256, 'Jobs in a generation, and so the most cores that it can use'),
};

export type EvolvedSettings = SettingValues<typeof EVOLUTION_SETTINGS>;

/** The settings as they are recorded, and what they come to for this game. */
export interface Plan {
  settings: EvolvedSettings;
  encoding: Encoding;
  tuning: Omit<NeatOptions, 'inputs' | 'outputs'>;
  opponents: number;
}

function readActivations(text: string): readonly string[] {
  const names = text
    .toLowerCase()
    .split(/[\s,+]+/)
    .filter(Boolean);
  if (names.length === 0) throw new InputError('activations must name one or more');
  const all = names.flatMap((name) => {
    if (name === 'paper' || name === 'wide') return ACTIVATIONS[name];
    if (ACTIVATIONS.wide.includes(name)) return name;
    throw unknownName('activation', name, [...ACTIVATIONS.wide, 'paper', 'wide']);
  });
  return [...new Set(all)];
}

const METHOD_NAMES = { direct: 'neat', patterns: 'cppn', substrate: 'hyperneat' };

export function readPlan(form: Encoding['form'], game: AnyGame, given: object): Plan {
  const method = lookUp('form', form, METHOD_NAMES);
  const settings = readSettings(method, EVOLUTION_SETTINGS, given);
  const or = <Value, Auto>(value: Value | 'auto', auto: Auto): Value | Auto =>
    value === 'auto' ? auto : value;
  if (method === 'neat' && settings.radius !== 'auto')
    throw new InputError('neat: radius does not apply, since the network reads every cell');
  const isPaper = method === 'cppn' && listsStarts(game);
  // Rules in JavaScript, and looking ahead from every start, are tens of times slower.
  const isQuick = isDuel(game) && game.kernel !== undefined;
  const tuning = Object.fromEntries(Object.entries(settings).filter(([key]) => key in NEAT_SETTINGS));
  return {
    settings,
    encoding: readEncoding(game, {
      form,
      lines: settings.lines,
      radius: or(settings.radius, undefined),
      symmetry: or(settings.symmetry, undefined),
    }),
    tuning: {
      ...tuning,
      population: or(settings.population, isPaper ? 200 : isQuick ? 100 : 40),
      start: or(settings.start, isPaper ? 'one' : 'full'),
      activations: readActivations(
        or(settings.activations, isPaper ? 'paper' : method === 'neat' ? 'tanh,relu' : 'wide'),
      ),
      outputActivation: method === 'neat' ? 'identity' : undefined,
    },
    opponents: or(settings.opponents, isQuick ? 12 : 3),
  };
}
