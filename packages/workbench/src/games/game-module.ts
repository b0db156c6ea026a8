import { createRequire } from 'node:module';
import { relative } from 'node:path';
import { within } from '@x/core';
import type { Features } from '@x/core/internal';
import { type ExportedGame, gameOfExports, splitExportName } from '@x/games/internal';
import { watchCall } from '../user-code/calls';
import { importModule } from '../user-code/modules';

/** A user's file. */
export interface GameModule extends ExportedGame {
  features?: Features;
  /** Of the file itself. */
  fingerprint: string;
  /** The fingerprints of the project's files that it uses. */
  imports: string[];
}

/** The version of the boardgame.io that a module would import, if there is one. */
export function installedBoardgameVersion(path: string): string | undefined {
  try {
    return createRequire(path)('boardgame.io/package.json').version;
  } catch {
    return undefined;
  }
}

/** `spec` is an absolute path, perhaps with `#Name`. */
export async function loadGameModule(spec: string): Promise<GameModule> {
  const { path, exportName } = splitExportName(spec);
  const { exports, ...fingerprints } = await importModule<object>(path);
  const near = relative('.', path);
  const origin = {
    path: near.startsWith('..') ? path : near,
    exportName,
    boardgameVersion: installedBoardgameVersion(path),
    watch: watchCall,
  };
  return { ...(within(spec, () => gameOfExports(exports, origin)) as GameModule), ...fingerprints };
}
