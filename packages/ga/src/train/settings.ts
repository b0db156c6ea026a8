import { InputError, readSettings, setting, type SettingValues } from '@x/core';

export const TUNING_SETTINGS = {
  player: setting.choice(['search', 'greedy', 'ga'], 'The agent that plays the tournaments'),
  depth: setting.integer(2, 1, 16, 'Plies of search, for player=search'),
  population: setting.integer(16, 4, 200, 'Tables of weights'),
  rounds: setting.integer(
    24,
    1,
    10_000,
    'Rounds in a tournament, once the run is under way; in each a table plays four games',
  ),
  selection: setting.choice(['tournament', 'rank', 'roulette'], 'How parents are chosen'),
  crossover: setting.choice(['uniform', 'one-point', 'two-point'], 'How two parents are mixed'),
  mutation: setting.real(0.25, 0, 1, 'The chance that a weight mutates'),
  spread: setting.real(1.5, 0, 100, 'A mutation multiplies or divides a weight by up to 1 plus this'),
  jobs: setting.integer(16, 1, 256, 'Jobs in a tournament, and so the most cores that it can use'),
};

export type TuningSettings = SettingValues<typeof TUNING_SETTINGS>;

export function readTuningSettings(given: object): TuningSettings {
  const settings = readSettings('ga', TUNING_SETTINGS, given);
  if (settings.player !== 'search' && settings.depth !== TUNING_SETTINGS.depth.initial)
    throw new InputError(`ga: depth does not apply to player=${settings.player}`);
  return settings;
}
