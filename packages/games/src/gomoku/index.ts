import { type Game, InputError, readSettings, setting, type SettingValues } from '@x/core';
import { MAX_SIDE } from '../grid/notation';
import { lineGame } from '../lines/line-game';
import { FREE_OPENING, INSIDE_OPENING, OUTSIDE_OPENING } from '../lines/weights';

const SETTINGS = {
  size: setting.integer(19, 5, MAX_SIDE, 'Intersections along a side'),
  rule: setting.choice(['freestyle', 'standard'], 'Five or more win, or exactly five'),
  opening: setting.choice(
    ['free', 'outside', 'inside'],
    "Where x's second stone goes, given the 5x5 square around its first",
  ),
};
const OPENINGS = { free: FREE_OPENING, outside: OUTSIDE_OPENING, inside: INSIDE_OPENING };

export function gomoku(options: Partial<SettingValues<typeof SETTINGS>> = {}): Game {
  const settings = readSettings('gomoku', SETTINGS, options);
  const { size, rule, opening } = settings;
  if (opening === 'outside' && size < 6)
    throw new InputError('gomoku: opening=outside needs a size of 6 or more');
  return lineGame({
    name: 'gomoku',
    settings,
    size,
    length: 5,
    overlinesWin: rule === 'freestyle',
    opening: OPENINGS[opening],
    openingPlies: 4,
  });
}
