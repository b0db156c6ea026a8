import { type Game, InputError, readSettings, setting, type SettingValues } from '@x/core';
import { LINE_SETTINGS } from '../lines/model';
import { LAYOUT_SETTINGS } from '../tuples/choose-layout';
import { hasMargin, largeMargin } from './margins';
import { isLongGame } from '../tuples/survey';

const SHARED = {
  features: setting.choice(
    ['tuples', 'lines', 'general', 'board', 'own'],
    "By TD(λ), n-tuples or weights shared along lines, the default in gomoku; or, by the paper's rule, its general set, whole boards or the game's own",
  ),
  depth: setting.integer(1, 1, 16, 'Plies of search in self-play'),
  exploration: setting.real(0.2, 0, 1, 'The mean chance of a random move in self-play'),
  jobs: setting.integer(8, 1, 256, 'Jobs in a step, and so the most cores that it can use'),
};

const FOR_TD = {
  lambda: setting.real(
    0.7,
    0,
    1,
    "TD: how far a target looks, from the search's value at 0 to the result at 1",
  ),
  rate: setting.real(0.3, 0, 100, 'TD: the size of the first steps, which each weight then adapts'),
  positions: setting.integer(3000, 1, 100_000, 'TD: positions in a job, once the run is under way'),
  plies: setting.optional(
    setting.integer(1000, 1, 1_000_000, 'TD: the plies after which self-play leaves a game'),
  ),
  deeper: setting.real(0, 0, 1, 'TD: the share of jobs that search one ply further; 0.5 in long games'),
  recipe: setting.choice(
    ['growing', 'fixed'],
    'TD: whether self-play is varied, and tables and targets grow with the run',
  ),
};
const FOR_TUPLES = { ...FOR_TD, ...LAYOUT_SETTINGS };
/** Only with `recipe=growing`. */
const FOR_GROWING = {
  starts: setting.real(
    0.25,
    0,
    1,
    'Growing: the share of games from the real start, and not from a random opening',
  ),
  variety: setting.real(
    0.15,
    0,
    2,
    'Growing: how much worse than the best a move may be, and still be played',
  ),
  revisits: setting.real(
    0.2,
    0,
    0.9,
    'Growing: the chance that a game is taken up again where it went wrong',
  ),
  margin: setting.real(
    0,
    0,
    1e9,
    'Growing: learn the final margin, of which this much is a large win; by default from random play, and 0 where a game counts none',
  ),
};
/** Its moves are varied already, and its tables have further to go. */
const GROWING_DEFAULTS = { exploration: 0.08, maxWeights: 3_000_000 };
const FOR_LINES = { ...FOR_TD, ...LINE_SETTINGS };

const FOR_TABLES = {
  lastBoards: setting.integer(16, 1, 10_000, "Paper's rule: how many boards share in a game's result"),
  weighting: setting.choice(
    ['linear', 'flat', 'exponential'],
    "Paper's rule: how a board's share falls with its age",
  ),
  defaultUtility: setting.real(0, -1e9, 1e9, "Paper's rule: the utility of a value not yet seen"),
};

export const FEATURE_SETTINGS = { ...SHARED, ...FOR_TUPLES, ...FOR_LINES, ...FOR_GROWING, ...FOR_TABLES };

type TdSettings = SettingValues<typeof SHARED> & Partial<SettingValues<typeof FOR_GROWING>>;
export type TupleSettings = TdSettings & SettingValues<typeof FOR_TUPLES> & { features: 'tuples' };
export type LineSettings = TdSettings & SettingValues<typeof FOR_LINES> & { features: 'lines' };
export type PaperSettings = SettingValues<typeof SHARED & typeof FOR_TABLES> & {
  features: 'general' | 'board' | 'own';
};

export type FeatureSettings = TupleSettings | LineSettings | PaperSettings;

const featuresFor = (game: Game, given: object): FeatureSettings['features'] =>
  readSettings('feature-td', FEATURE_SETTINGS, { ...(game.board.line && { features: 'lines' }), ...given })
    .features;

/** What makes these settings train by the fixed recipe, where they have a recipe at all. */
export const fixedRecipe = (game: Game, given: object): object =>
  ['tuples', 'lines'].includes(featuresFor(game, given)) ? { recipe: 'fixed' } : {};

/** A setting of another rule would do nothing, so it is refused. */
export function readFeatureSettings(game: Game, given: object): FeatureSettings {
  const features = featuresFor(game, given);
  const own = features === 'tuples' ? FOR_TUPLES : features === 'lines' ? FOR_LINES : FOR_TABLES;
  const isGrowing =
    'recipe' in own && readSettings('feature-td', FEATURE_SETTINGS, given).recipe === 'growing';
  const shape = { ...SHARED, ...own, ...(isGrowing && FOR_GROWING) };
  const stray = Object.keys(given).find((key) => !(key in shape));
  if (stray) {
    const rule = stray in FOR_GROWING && 'recipe' in own ? 'recipe=fixed' : `features=${features}`;
    throw new InputError(`feature-td: ${stray} does not apply to ${rule}`);
  }
  const defaults = {
    features,
    ...(isGrowing && { ...GROWING_DEFAULTS, margin: largeMargin(game) }),
    ...(features === 'tuples' && !('deeper' in given) && isLongGame(game) && { deeper: 0.5 }),
  };
  const chosen = [...Object.entries(defaults), ...Object.entries(given)];
  const known = chosen.filter(([key, value]) => key in shape && value !== undefined);
  const settings = readSettings('feature-td', shape, Object.fromEntries(known)) as FeatureSettings;
  if ('margin' in settings && settings.margin && !hasMargin(game))
    throw new InputError(`feature-td: margin must be 0, since ${game.name} counts no margin`);
  return settings;
}
