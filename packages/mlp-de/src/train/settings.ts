import { type Game, readSettings, setting, type SettingValues } from '@x/core';
import type { Encoding } from '../player/encoding';

export const NETWORK_SETTINGS = {
  form: setting.choice(['tuned', 'paper'], "Which defaults to start from; `paper` is the paper's exact form"),
  hidden: setting.integer(96, 1, 4096, 'Hidden nodes before pruning'),
  inputs: setting.choice(
    ['one-hot', 'scaled'],
    'An input for each state of each cell, or one a cell from -0.9 to 0.9',
  ),
  view: setting.choice(
    ['mover', 'absolute'],
    "The mover's view of the board, or signed outputs on the board as it is",
  ),
  symmetry: setting.flag(true, 'Learn from mirror images, and play by the sum over them'),
  loss: setting.choice(['softmax', 'squared'], 'What back-propagation lowers'),

  rate: setting.real(0.03, 0, 1, 'The first step size, which falls as back-propagation goes on'),
  backpropSteps: setting.integer(220, 0, 1e9, 'Steps of back-propagation; every later step is a generation'),
  examples: setting.integer(1500, 1, 1e6, 'Examples in each job of back-propagation'),
  pruning: setting.real(0.005, 0, 1, 'By what share pruning may raise the error; 0 turns it off'),
  population: setting.integer(8, 4, 200, 'Networks; each meets a trial network in every round robin'),
  spread: setting.real(0.02, 0, 10, "How far the first population's weights lie from the trained network's"),
  scale: setting.real(0.5, 0, 2, 'The weight of the difference vector'),
  crossover: setting.real(0.5, 0, 1, 'The chance that a weight comes from the mutant'),
  selfAdapt: setting.flag(true, 'Each network evolves its own scale and crossover'),
  challenge: setting.integer(
    100,
    0,
    100_000,
    "Pairs of games that a round robin's winner must clearly win to become the agent",
  ),
  generations: setting.integer(0, 0, 1e9, 'Stop after this many generations; 0 for no limit'),
  successRate: setting.real(0, 0, 1, 'Stop once a generation scores this against `random`; 0 for never'),
  jobs: setting.integer(8, 1, 256, 'Jobs in a step, and so the most cores that it can use'),
};

export type MlpSettings = SettingValues<typeof NETWORK_SETTINGS>;

const PAPER: Partial<MlpSettings> = {
  inputs: 'scaled',
  view: 'absolute',
  symmetry: false,
  loss: 'squared',
  selfAdapt: false,
  challenge: 0,
  hidden: 64,
  rate: 0.01,
};

/** `shape` may hold more settings than these. */
export function readMlpSettings<Shape extends typeof NETWORK_SETTINGS>(
  game: Game,
  shape: Shape,
  given: object,
): SettingValues<Shape> {
  const { form } = readSettings('mlp-de', shape, given);
  return readSettings('mlp-de', shape, {
    ...(form === 'paper' && PAPER),
    ...(!game.kernel && { examples: 200 }),
    ...given,
  });
}

export const encodingOf = ({ inputs, view, symmetry }: MlpSettings): Encoding => ({ inputs, view, symmetry });
