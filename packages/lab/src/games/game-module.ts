import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { type Game, InputError, within } from '@x/core';
import type { Feature } from '@x/feature-td';
import { type BoardgameOptions, boardgameRules, type Rules } from '@x/games';
import { readInput } from '../files';

/** A user's file. `rules` is there unless it exports a whole `Game`. */
export interface GameModule {
  source: { game: Game } | { rules: Rules };
  features?: readonly Feature[];
  /** Of the file itself, so that threads can tell if it changed after the run began. */
  fingerprint: string;
}

type Exports = BoardgameOptions & { default?: unknown; features?: readonly Feature[] };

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

async function importExports(path: string): Promise<Exports> {
  const { createJiti } = await import('jiti');
  try {
    return await createJiti(import.meta.url, { interopDefault: true }).import<Exports>(path);
  } catch (error) {
    throw new InputError(`cannot load ${path}: ${String((error as Error)?.message ?? error).split('\n')[0]}`);
  }
}

/** The one loader of users' code, TypeScript included, on every thread. */
export async function loadGameModule(path: string): Promise<GameModule> {
  if (!/\.[cm]?[jt]sx?$/i.test(path))
    throw new InputError(`${path} is not a JavaScript or TypeScript module`);
  const fingerprint = createHash('sha256')
    .update(await readInput(path))
    .digest('hex');
  const { default: value, readResult, evaluate, cells, grid, features } = await importExports(path);
  const options = { readResult, evaluate, cells, grid, internals: (): object => internalsFor(path) };
  return { source: within(path, () => classifyGame(value, options)), features, fingerprint };
}
