import { type Setting, setting, type Settings, type SettingValues } from '@x/core';
import { NEAT_SETTINGS } from '@x/neat';
import * as z from 'zod/mini';
import { ACTIVATIONS } from '../painting/painter';

/** `auto` suits the game. A file records it as `auto`, so a population that moves to another game gets that game's. */
const orAuto = <Value>(base: Setting<Value>): Setting<Value | 'auto'> => ({
  ...base,
  initial: 'auto',
  accepts: `auto, or ${base.accepts}`,
  schema: z.union([z.literal('auto'), base.schema]),
});

/** A child is the mean of many parents, with a small step in every weight. A lost connection would be lost to all. */
const TUNED: Readonly<Record<string, number>> = {
  species: 1,
  elitism: 0,
  survival: 0.25,
  crossover: 1,
  changeWeights: 1,
  weightStep: 0.1,
  addConnection: 0.03,
  removeConnection: 0,
  toggleConnection: 0,
  addNode: 0.01,
  switchActivation: 0,
};

export const PAPER = {
  ...Object.fromEntries(
    Object.entries(NEAT_SETTINGS).flatMap(([key, { initial }]) => (key in TUNED ? [[key, initial]] : [])),
  ),
  lines: true,
  keep: 2000,
};

export const EVOLUTION_SETTINGS = {
  form: setting.choice(
    ['tuned', 'paper'],
    'Which defaults to start from; `paper` is NEAT as published, on bare coordinates',
  ),
  ...(Object.fromEntries(
    Object.entries(NEAT_SETTINGS).map(([key, base]) => [
      key,
      { ...base, initial: TUNED[key] ?? base.initial },
    ]),
  ) as Settings as typeof NEAT_SETTINGS),
  population: orAuto(setting.integer(0, 2, 2000, NEAT_SETTINGS.population.about)),
  start: orAuto(NEAT_SETTINGS.start),
  maxHidden: setting.integer(40, 0, 200, NEAT_SETTINGS.maxHidden.about),
  activations: setting.text('auto', `paper, wide, or a list from ${ACTIVATIONS.wide.join(',')}`),
  symmetry: orAuto(setting.flag(true, "Judge the board's mirror images alike")),
  radius: orAuto(setting.integer(0, 0, 8, 'How many squares away a pattern or a hidden node sees')),
  lines: orAuto(
    setting.flag(true, 'Where patterns choose among squares, also weigh the rows, columns and diagonals'),
  ),
  blueprints: setting.integer(
    0,
    0,
    2000,
    "Weighted sums of several networks, evolved beside them, in the paper's form",
  ),
  opponents: orAuto(
    setting.integer(0, 1, 200, 'Rivals and old champions that each network meets, in both colours'),
  ),
  noise: setting.real(0.05, 0, 1, 'The chance that a move in training is random'),
  keep: setting.integer(1, 1, 2000, 'How many of the best networks of `--from` are taken over'),
  trial: setting.integer(
    5,
    0,
    1000,
    'Generations that each source in a library gets to prove itself; 0 takes the last',
  ),
  jobs: setting.integer(8, 1, 256, 'Jobs in a generation, and so the most cores that it can use'),
};

export type EvolvedSettings = SettingValues<typeof EVOLUTION_SETTINGS>;
