// A teacher is a setting only where agents have names. Agent files record the settings in this order.
import { type Game, setting, type SettingValues } from '@x/core';
import { NETWORK_SETTINGS, readMlpSettings } from '@x/mlp-de/internal';
import type { AgentFile } from '../agent-file/agent-file';

const { form, hidden, inputs, view, symmetry, loss, ...later } = NETWORK_SETTINGS;

export const SETTINGS = {
  ...{ form, hidden, inputs, view, symmetry, loss },
  teacher: setting.text(
    'auto',
    'The built-in agent that gives the examples; `auto` picks a search to suit the game',
  ),
  ...later,
};

/** Search without an evaluator sees nothing until the end, so playouts teach such games. A network that looks ahead needs less of its teacher. */
const teacherFor = (game: Game, looksAhead: boolean): string =>
  !game.evaluator ? 'mcts:nodes=48' : game.kernel && !looksAhead ? 'search:depth=3' : 'search:depth=2';

export function readSettingsWithTeacher(
  game: Game,
  given: object,
  inherited?: AgentFile['settings'],
): SettingValues<typeof SETTINGS> {
  const settings = readMlpSettings(game, SETTINGS, given, inherited);
  return settings.teacher === 'auto'
    ? { ...settings, teacher: teacherFor(game, settings.openSquares) }
    : settings;
}
