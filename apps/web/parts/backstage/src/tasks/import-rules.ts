// The one place where a user's code is run.
import { type Game, InputError, type Position } from '@x/core';
import { defineGame } from '@x/games';
import { type ExportedGame, gameOfExports } from '@x/games/internal';
import type { GameSource } from '../games/views';
import { beat, beating, RULES, wrapped } from './beats';

const EXAMPLES: Record<string, () => Promise<object>> = import.meta.glob<object>(
  '../../../../../../examples/games/{pig,four-colours}.js',
);

function notDownloaded(): never {
  throw new Error('the game could not be downloaded. Check the connection, and reload the page');
}

function explained(error: unknown, fileName: string): InputError {
  const { name, message } = Object(error) as Error;
  const command = `\`evoplay web ${fileName}\``;
  if (/module specifier|bare specifier|resolve module|dynamically imported/i.test(message))
    return new InputError(
      `it imports other files, and only a module that stands alone can be opened here. Run ${command}, which bundles them`,
    );
  if (/^(module|exports|require) is not defined/.test(message))
    return new InputError(
      `it is CommonJS, and a browser needs \`export default\`. Or run ${command}, which translates it`,
    );
  return new InputError(
    name === 'SyntaxError'
      ? `it is not valid JavaScript: ${message}`
      : `it threw "${String(error)}" as it loaded`,
  );
}

export async function importRules({ spec, module }: GameSource): Promise<ExportedGame> {
  if (!module)
    return gameOfExports(
      await EXAMPLES[`../../../../../../examples/games/${spec}.js`]().catch(notDownloaded),
      { path: spec },
    );
  const { url, fileName, exportName, boardgameVersion } = module;
  beat();
  const namespace = await import(/* @vite-ignore */ url).catch((error) =>
    Promise.reject(explained(error, fileName)),
  );
  return gameOfExports(namespace, { path: fileName, exportName, boardgameVersion });
}

/** A whole `Game` has no rules to watch, so its positions' moves beat instead. */
const watched = (game: Game): Game =>
  wrapped(game, ['start', 'parse'], (make) => (...inputs) => {
    const position = make(...inputs) as Position;
    const { moves, play } = wrapped(position, ['moves', 'play'], beating);
    return Object.assign(position, { moves, play });
  });

export function gameOfModule({ source, features }: ExportedGame, reading?: object): Game {
  const game =
    'rules' in source ? defineGame(wrapped(source.rules, RULES, beating), { reading }) : watched(source.game);
  return features ? Object.assign(game, { features }) : game;
}
