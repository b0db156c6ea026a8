import { type Game, InputError, readSettings, setting, type SettingValues } from '@x/core';
import { surveyMoves } from '@x/core/internal';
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
  backpropSteps: setting.integer(60, 0, 1e9, 'Steps of back-propagation; every later step is a generation'),
  examples: setting.integer(1500, 1, 1e6, 'Examples in each job of back-propagation'),
  pruning: setting.real(0.005, 0, 1, 'By what share pruning may raise the error; 0 turns it off'),
  population: setting.integer(16, 4, 200, 'Members of differential evolution'),
  spread: setting.real(
    0.4,
    0,
    10,
    'How far trials stray at random; with `evolves=weights`, how far the first members do',
  ),
  scale: setting.real(0.5, 0, 2, 'The weight of the difference vector'),
  crossover: setting.real(
    0.5,
    0,
    1,
    'With `evolves=weights`, the chance that a weight comes from the mutant',
  ),
  selfAdapt: setting.flag(true, 'With `evolves=weights`, each network evolves its own scale and crossover'),
  challenge: setting.integer(
    100,
    0,
    100_000,
    "With `evolves=weights`, pairs of games that a round robin's winner must clearly win to become the agent",
  ),
  generations: setting.integer(0, 0, 1e9, 'Stop after this many generations; 0 for no limit'),
  successRate: setting.real(0, 0, 1, 'Stop once a generation scores this against `random`; 0 for never'),
  jobs: setting.integer(8, 1, 256, 'Jobs in a step, and so the most cores that it can use'),
  scores: setting.choice(
    ['auto', 'squares', 'positions'],
    'Whether the network scores the square of each move, or the position after it; `auto` suits the game',
  ),
  openSquares: setting.flag(
    false,
    'In scoring a position, also see on which squares the next move can be played',
  ),
  evolves: setting.choice(
    ['directions', 'weights'],
    'A few dozen directions in the weights, or every weight',
  ),
};

export type MlpSettings = SettingValues<typeof NETWORK_SETTINGS>;

/** The paper's way, which is also the first release's, where the tuned form has another. */
export const ORIGINAL = { scores: 'squares', openSquares: false, evolves: 'weights' } as const;

const ALL_WEIGHTS: Partial<MlpSettings> = { backpropSteps: 220, population: 8, spread: 0.02 };
/** One example then costs as much as several games of evolution, and pruning takes thousands. */
const TAUGHT_BY_PLAYOUTS: Partial<MlpSettings> = { backpropSteps: 8, pruning: 0 };
/**
 * It runs once for each move, so it is small. It goes on gaining from its teacher for longer, and is then so near its
 * best that wide trials only show which of two is less damaged.
 */
const SEEING_OPEN_SQUARES: Partial<MlpSettings> = {
  openSquares: true,
  hidden: 32,
  backpropSteps: 160,
  spread: 0.2,
};

const PAPER: Partial<MlpSettings> = {
  ...ORIGINAL,
  inputs: 'scaled',
  view: 'absolute',
  symmetry: false,
  loss: 'squared',
  selfAdapt: false,
  challenge: 0,
  hidden: 64,
  rate: 0.01,
};

/** `shape` may hold more settings than these. `inherited` are those of a file that the run starts from. */
export function readMlpSettings<Shape extends typeof NETWORK_SETTINGS>(
  game: Game,
  shape: Shape,
  given: object,
  inherited?: Readonly<Record<string, unknown>>,
): SettingValues<Shape> {
  const paper = readSettings('mlp-de', shape, given).form === 'paper' && PAPER;
  const asked = readSettings('mlp-de', shape, { ...paper, ...given });
  // What a move opens to the other side is plain after it, and very hard to tell before.
  const seesOpenSquares = asked.scores !== 'squares' && surveyMoves(game).hasClosedSquares;
  const scores = seesOpenSquares || !game.board.targets ? 'positions' : 'squares';
  if (
    asked.openSquares &&
    (!game.board.targets || (asked.scores === 'auto' ? scores : asked.scores) === 'squares')
  )
    throw new InputError(
      'mlp-de: openSquares needs scores=positions, in a game whose moves are played on squares',
    );
  // The two kinds of evolution measure these differently.
  const stale = (inherited?.evolves ?? 'weights') === asked.evolves ? undefined : inherited;
  const own = Object.entries(given).filter(
    ([key, value]) => !(/^(population|spread)$/.test(key) && stale?.[key] === value),
  );
  return readSettings('mlp-de', shape, {
    ...(seesOpenSquares && SEEING_OPEN_SQUARES),
    ...(asked.evolves === 'directions' && !game.kernel && !game.evaluator && TAUGHT_BY_PLAYOUTS),
    ...paper,
    ...(asked.evolves === 'weights' && ALL_WEIGHTS),
    ...(!game.kernel && { examples: 200 }),
    ...Object.fromEntries(own),
    ...(asked.scores === 'auto' && { scores }),
  });
}

export const encodingOf = ({ inputs, view, symmetry, scores, openSquares }: MlpSettings): Encoding => ({
  inputs,
  view,
  symmetry,
  scores: scores === 'positions' ? scores : 'squares',
  openSquares,
});
