import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  type Game,
  type GeneralGame,
  readSettings,
  RulesError,
  type SoloGame,
  unknownName,
  within,
} from '@x/core';
import {
  type AnyGame,
  type GameWithFeatures,
  looksLikePath,
  readAs,
  StaleError,
  withSeats,
} from '@x/core/internal';
import { defineGame, type Rules } from '@x/games';
import { classifyGame, examineRules, GAMES } from '@x/games/internal';
import { parsePathSpec } from '../disk/files';
import { watchPositions, watchRules, withFeatures } from '../user-code/calls';
import { pathFor } from '../user-code/modules';
import { fingerprintOf, hasFingerprint, isFirstFingerprint } from './fingerprint';
import { type GameModule, loadGameModule } from './game-module';
import { builtInGame, openModulesWith, withReference } from './game-reference';

/** A name with settings, the path of a module, or a game in any of its three forms. */
export type GameSource = string | object;

const modules = new Map<string, Promise<GameModule>>();
const opened = new Map<string, AnyGame>();

/** The built-in game or the module that a spec names, before any check of its rules. */
export async function findGame(
  spec: string,
): Promise<{ key: string; builtIn: AnyGame } | { key: string; module: GameModule }> {
  const { name, settings } = parsePathSpec(spec);
  const builtIn = builtInGame(spec);
  if (builtIn) return { key: spec, builtIn };
  if (!looksLikePath(name) && !existsSync(name)) throw unknownName('game', name, Object.keys(GAMES));
  readSettings(name, {}, settings);
  const key = resolve(name);
  const loading = modules.get(key) ?? loadGameModule(key);
  modules.set(key, loading);
  loading.catch(() => modules.delete(key));
  return { key, module: await loading };
}

/** A couple of games catch the faults that would otherwise show up as nonsense from the search. */
function gameOfRules(rules: Rules, isChecked: boolean): AnyGame {
  const fault = !isChecked && examineRules(rules, { isBrief: true }).fault;
  if (fault && fault.kind !== 'endless')
    throw new RulesError(`${fault.message}. \`evoplay verify\` shows the shortest line that fails`);
  return defineGame(rules);
}

function gameOf({ source, features }: Pick<GameModule, 'source' | 'features'>, isChecked = false): AnyGame {
  const game = 'rules' in source ? gameOfRules(watchRules(source.rules), isChecked) : withSeats(source.game);
  return features ? withFeatures(game, features) : game;
}

function gameOfModule(path: string, module: GameModule, isChecked: boolean): AnyGame {
  const { source } = module;
  const game = gameOf(
    'game' in source ? { ...module, source: { game: watchPositions(withSeats(source.game)) } } : module,
    isChecked,
  );
  return withReference(game, { spec: path, fingerprint: fingerprintOf(game, module) });
}

/** The one place where a name, a path or rules become a game. `isChecked` if another thread has tried its rules. */
async function loadGeneralGame(source: GameSource, isChecked = false): Promise<AnyGame> {
  if (typeof source !== 'string') {
    return 'starts' in source
      ? withSeats(source as SoloGame)
      : gameOf({ source: classifyGame(source), features: (source as GameWithFeatures).features });
  }
  openModulesWith(openUnchangedGame);
  const found = await findGame(source);
  if ('builtIn' in found) return found.builtIn;
  const game =
    opened.get(found.key) ?? within(source, () => gameOfModule(found.key, found.module, isChecked));
  opened.set(found.key, game);
  return game;
}

/** The game that a name or a module's path stands for. Ask for a `GeneralGame` where it may have chance or other seats. */
export const loadGame = <Played extends GeneralGame = Game>(source: GameSource): Promise<NoInfer<Played>> =>
  loadGeneralGame(source) as Promise<Played>;

/** `loadGame`, for a program that also takes the check game as a `SoloGame`. */
export const loadAnyGame = (source: GameSource): Promise<Game | (SoloGame & GeneralGame)> =>
  loadGame<never>(source);

/** Every thread reads a module for itself, so the file must be as the run first found it. */
export async function openUnchangedGame(path: string, fingerprint: string): Promise<AnyGame> {
  const game = await loadGeneralGame(pathFor({ path, fingerprint }), true);
  if (!hasFingerprint(game, fingerprint))
    throw new StaleError(
      `${path} is not the game that the run began with: it or a file that it imports differs`,
    );
  return isFirstFingerprint(fingerprint) ? readAs(game, null) : game;
}
