import { type Game, InputError, readSettings, setting, type SettingValues } from '@x/core';
import { LINE_SETTINGS } from '../lines/model';
import { LAYOUT_SETTINGS } from '../tuples/choose-layout';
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
  starts: setting.optional(
    setting.real(0, 0, 1, 'TD: the share of games from the real start, and not from a random opening'),
  ),
};
const FOR_TUPLES = { ...FOR_TD, ...LAYOUT_SETTINGS };
const FOR_LINES = { ...FOR_TD, ...LINE_SETTINGS };

const FOR_TABLES = {
  lastBoards: setting.integer(16, 1, 10_000, "Paper's rule: how many boards share in a game's result"),
  weighting: setting.choice(
    ['linear', 'flat', 'exponential'],
    "Paper's rule: how a board's share falls with its age",
  ),
  defaultUtility: setting.real(0, -1e9, 1e9, "Paper's rule: the utility of a value not yet seen"),
};

export const FEATURE_SETTINGS = { ...SHARED, ...FOR_TUPLES, ...FOR_LINES, ...FOR_TABLES };

export type TupleSettings = SettingValues<typeof SHARED & typeof FOR_TUPLES> & { features: 'tuples' };
export type LineSettings = SettingValues<typeof SHARED & typeof FOR_LINES> & { features: 'lines' };
export type PaperSettings = SettingValues<typeof SHARED & typeof FOR_TABLES> & {
  features: 'general' | 'board' | 'own';
};

export type FeatureSettings = TupleSettings | LineSettings | PaperSettings;

/** A setting of another rule would do nothing, so it is refused. */
export function readFeatureSettings(game: Game, given: object): FeatureSettings {
  const chosen = { ...(game.board.line && { features: 'lines' }), ...given };
  const { features } = readSettings('feature-td', FEATURE_SETTINGS, chosen);
  const shape = {
    ...SHARED,
    ...(features === 'tuples' ? FOR_TUPLES : features === 'lines' ? FOR_LINES : FOR_TABLES),
  };
  const stray = Object.keys(given).find((key) => !(key in shape));
  if (stray) throw new InputError(`feature-td: ${stray} does not apply to features=${features}`);
  const isDeeper = features === 'tuples' && !('deeper' in given) && isLongGame(game);
  return readSettings('feature-td', shape, {
    ...chosen,
    ...(isDeeper && { deeper: 0.5 }),
  }) as FeatureSettings;
}
