import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Game, InputError, readSettings, RulesError, type SoloGame, unknownName, within } from '@x/core';
import {
  check,
  connectFour,
  defineGame,
  diceOverflow,
  gomoku,
  othello,
  pawns,
  ticTacToe,
  verifyRules,
} from '@x/games';
import type { GameWithFeatures } from '../methods/method';
import { looksLikePath, parseSpec } from '../spec';
import { classifyGame, type GameModule, loadGameModule } from './game-module';

const BUILT_IN: Record<string, (settings: object) => Game | SoloGame> = {
  'dice-overflow': diceOverflow,
  'tic-tac-toe': ticTacToe as (settings: object) => Game,
  othello: othello as (settings: object) => Game,
  'connect-four': connectFour,
  pawns,
  gomoku,
  check,
};

/** A name with settings, the path of a module, or a game in any of its three forms. */
export type GameSource = string | object;

/** How a job names its game. An object cannot travel to a thread. */
export type GameReference = { spec: string; fingerprint?: string } | { game: Game };

const modules = new Map<string, Promise<GameModule>>();
const games = new Map<string, Game | SoloGame>();

/** The built-in game or the module that a spec names, before any check of its rules. */
export async function findGame(
  spec: string,
): Promise<{ key: string; builtIn: Game | SoloGame } | { key: string; module: GameModule }> {
  const { name, settings } = parseSpec(spec);
  if (Object.hasOwn(BUILT_IN, name.toLowerCase()))
    return { key: spec, builtIn: games.get(spec) ?? BUILT_IN[name.toLowerCase()](settings) };
  if (!looksLikePath(name) && !existsSync(name)) throw unknownName('game', name, Object.keys(BUILT_IN));
  readSettings(name, {}, settings);
  const key = resolve(name);
  const loading = modules.get(key) ?? loadGameModule(key);
  modules.set(key, loading);
  loading.catch(() => modules.delete(key));
  return { key, module: await loading };
}

/** A couple of games catch the faults that would otherwise show up as nonsense from the search. */
function gameOf({ source, features }: Omit<GameModule, 'fingerprint'>): GameWithFeatures {
  const fault = 'rules' in source ? verifyRules(source.rules, { games: 2 }) : undefined;
  if (fault && fault.kind !== 'endless')
    throw new RulesError(`${fault.message}. \`evoplay verify\` shows the shortest line that fails`);
  const game = 'rules' in source ? defineGame(source.rules) : source.game;
  return features ? Object.assign(game, { features }) : game;
}

export async function openGame(
  source: GameSource,
): Promise<{ game: Game | SoloGame; reference: GameReference }> {
  if (typeof source !== 'string') {
    const game =
      'starts' in source
        ? (source as SoloGame)
        : gameOf({ source: classifyGame(source), features: (source as GameWithFeatures).features });
    return { game, reference: { game: game as Game } };
  }
  const found = await findGame(source);
  const game =
    games.get(found.key) ?? ('module' in found ? within(source, () => gameOf(found.module)) : found.builtIn);
  games.set(found.key, game);
  return {
    game,
    reference: { spec: found.key, fingerprint: 'module' in found ? found.module.fingerprint : undefined },
  };
}

export function requireTwoPlayers(game: Game | SoloGame): Game {
  if ('starts' in game) throw new InputError(`${game.name} is a game for one player, and this needs two`);
  return game;
}

/** The game that a name or a module's path stands for. */
export const loadGame = async (source: GameSource): Promise<Game> =>
  requireTwoPlayers((await openGame(source)).game);

/** Like `loadGame`, but the one-player check game is welcome too. */
export const loadAnyGame = async (source: GameSource): Promise<Game | SoloGame> =>
  (await openGame(source)).game;

/** A job's game, on whichever thread it runs. */
export async function gameFor(reference: GameReference): Promise<GameWithFeatures> {
  if ('game' in reference) return reference.game;
  const opened = await openGame(reference.spec);
  if ((opened.reference as typeof reference).fingerprint !== reference.fingerprint) {
    throw new InputError(`${reference.spec} has changed since it was loaded; start again`);
  }
  return opened.game as Game;
}
