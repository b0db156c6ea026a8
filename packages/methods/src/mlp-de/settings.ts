// A teacher is a setting only where agents have names. Agent files record the settings in this order.
import { type Game, setting, type SettingValues } from '@x/core';
import { NETWORK_SETTINGS, readMlpSettings } from '@x/mlp-de/internal';

const { form, hidden, inputs, view, symmetry, loss, ...later } = NETWORK_SETTINGS;

export const SETTINGS = {
  ...{ form, hidden, inputs, view, symmetry, loss },
  teacher: setting.text(
    'auto',
    'The built-in agent that gives the examples; `auto` picks a search to suit the game',
  ),
  ...later,
};

/** Search without an evaluator sees nothing until the end, so playouts teach such games. */
const teacherFor = (game: Game): string =>
  !game.evaluator ? 'mcts:nodes=48' : game.kernel ? 'search:depth=3' : 'search:depth=2';

export function readSettingsWithTeacher(game: Game, given: object): SettingValues<typeof SETTINGS> {
  const settings = readMlpSettings(game, SETTINGS, given);
  return settings.teacher === 'auto' ? { ...settings, teacher: teacherFor(game) } : settings;
}
