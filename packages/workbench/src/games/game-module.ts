import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { type Game, InputError, within } from '@x/core';
import type { Features } from '@x/core/internal';
import { type BoardgameOptions, boardgameRules, type Rules } from '@x/games';
import { importModule } from '../user-code/modules';

/** A user's file. `rules` is there unless it exports a whole `Game`. */
export interface GameModule {
  source: { game: Game } | { rules: Rules };
  features?: Features;
  /** Of the file itself. */
  fingerprint: string;
}

type Exports = BoardgameOptions & { default?: unknown; features?: Features };

/** Tells the three forms of a game apart. `options` are for a boardgame.io game. */
export function classifyGame(value: unknown, options: BoardgameOptions = {}): GameModule['source'] {
  if (typeof value !== 'object' || value === null) {
    throw new InputError(
      'the default export must be a game: a plain object of rules, a boardgame.io game or a Game',
    );
  }
  if ('parse' in value && 'moveRange' in value) return { game: value as Game };
  const isBoardgame = !('start' in value) && ['setup', 'ai', 'phases'].some((key) => key in value);
  return { rules: isBoardgame ? boardgameRules(value, options) : (value as Rules) };
}

function internalsFor(path: string): object {
  const load = createRequire(import.meta.url);
  try {
    return load(
      load.resolve('boardgame.io/internal', {
        paths: [dirname(path), ...(load.resolve.paths('boardgame.io') ?? [])],
      }),
    );
  } catch {
    throw new InputError(
      "this game's phases, stages or plugins need boardgame.io's reducer: run `npm install boardgame.io` beside the game",
    );
  }
}

export async function loadGameModule(path: string): Promise<GameModule> {
  const { exports, fingerprint } = await importModule<Exports>(path);
  const { default: value, readResult, evaluate, cells, grid, features } = exports;
  const options = { readResult, evaluate, cells, grid, internals: (): object => internalsFor(path) };
  return { source: within(path, () => classifyGame(value, options)), features, fingerprint };
}
