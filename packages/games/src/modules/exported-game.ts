import { type Game, InputError, unknownName } from '@x/core';
import { adaptBoardgame, type BoardgameOptions } from '../boardgame-io/adapter';
import type { Config } from '../boardgame-io/flow/types';
import type { Origin } from '../boardgame-io/missing-moves';
import { looksOldStyle } from '../boardgame-io/signature';
import type { Rules } from '../user-game/rules';

type Exports = Record<string, unknown>;

export interface ExportedGame {
  /** `rules`, unless the module exports a whole `Game`. */
  source: { game: Game } | { rules: Rules };
  /** The export that is the game. */
  exportName?: string;
  /** The export of that name, unchecked. */
  features?: unknown;
}

const isObject = (value: unknown): value is Exports => typeof value === 'object' && value !== null;
const isWhole = (value: object): boolean => 'parse' in value && 'moveRange' in value;
const hasFunctions = (value: Exports, ...names: string[]): boolean =>
  names.every((name) => typeof value[name] === 'function');

/** A phase has `moves`, `turn` and `endIf` too, so those alone make no game. */
const isGame = (value: unknown): boolean =>
  isObject(value) &&
  (isWhole(value) ||
    hasFunctions(value, 'start', 'play') ||
    hasFunctions(value, 'setup') ||
    (isObject(value.phases) && !('start' in value)) ||
    (isObject(value.moves) && ('name' in value || 'ai' in value)));

/** Tells the three forms of a game apart. `options` are for a boardgame.io game. */
export function classifyGame(
  value: unknown,
  options: BoardgameOptions = {},
  origin?: Origin,
): ExportedGame['source'] {
  if (!isObject(value)) {
    const hint = typeof value === 'function' ? '. This is a function: export the game that it makes' : '';
    throw new InputError(
      `the ${origin && origin.exportName !== 'default' ? `export ${origin.exportName}` : 'default export'} must be a game: a plain object of rules, a boardgame.io game or a Game${hint}`,
    );
  }
  if (isWhole(value)) return { game: value as unknown as Game };
  const isBoardgame =
    !('start' in value) && (isObject(value.moves) || ['setup', 'ai', 'phases'].some((key) => key in value));
  return {
    rules: (isBoardgame ? adaptBoardgame(value as Config, options, origin) : value) as unknown as Rules,
  };
}

/** `path#Name` as its two parts. */
export function splitExportName(spec: string): { path: string; exportName?: string } {
  const [, path, exportName] = /^(.*\.[cm]?[jt]sx?)#([^#/\\]*)$/i.exec(spec) ?? [];
  return path === undefined ? { path: spec } : { path, exportName };
}

/** The default export, or else the only one that is a game. */
function findExport(exports: Exports, path: string): string {
  if (isGame(exports.default)) return 'default';
  const names = Object.keys(exports);
  const games = names.filter((name) => isGame(exports[name]));
  if (new Set(games.map((name) => exports[name])).size > 1)
    throw new InputError(
      `it exports several games, ${games.join(', ')}: name one, as in ${path}#${games[0]}`,
    );
  if (games.length > 0 || 'default' in exports) return games[0] ?? 'default';
  throw new InputError(
    `none of its exports is a game: a game needs the functions start, turn, moves, play and result, or boardgame.io's setup and moves. It exports ${names.join(', ') || 'nothing'}`,
  );
}

/**
 * The game in a module, with what the module exports beside it. `path` is for messages. `boardgameVersion` is
 * that of the boardgame.io which the module would import.
 */
export function gameOfExports(
  namespace: object,
  {
    path,
    exportName: wanted,
    boardgameVersion,
    watch,
  }: Omit<Origin, 'exportName'> & { exportName?: string; boardgameVersion?: string },
): ExportedGame {
  // What CommonJS exports arrives as the default export.
  const inner = (namespace as Exports).default;
  const exports: Exports = { ...(isObject(inner) && inner), ...namespace };
  if (isObject(inner) && isObject(inner.default)) exports.default = inner.default;
  if (wanted !== undefined && !Object.hasOwn(exports, wanted))
    throw unknownName('export', wanted, Object.keys(namespace));
  const exportName = wanted ?? findExport(exports, path);
  const value = exports[exportName];
  // A project may hold a boardgame.io that its game was not written for, so the rules' own word comes first.
  const installed =
    isObject(value) && isObject(value.moves ?? value.phases) && looksOldStyle(value) === undefined;
  const options = {
    ...exports,
    boardgameVersion: exports.boardgameVersion ?? (installed ? boardgameVersion : undefined),
  };
  return {
    source: classifyGame(value, options as BoardgameOptions, { path, exportName, watch }),
    exportName,
    features: exports.features,
  };
}
