import { readSettings, setting } from '@x/core';
import { checkGame } from '@x/core/conformance';
import { requireTwoPlayers } from '@x/core/internal';
import { type Fault, verifyRules } from '@x/games';
import { findGame } from './load-game';

const SETTINGS = {
  games: setting.optional(setting.integer(500, 1, 1_000_000, 'Random games to play')),
  seed: setting.seed,
};

export type GameFault = Omit<Fault, 'kind'> & { kind: Fault['kind'] | 'contract' };

/** Looks for a fault in a game's rules: plain ones by `verifyRules`, a whole `Game` by the conformance suite. */
export async function verifyGame(
  spec: string,
  options: { games?: number; seed?: number } = {},
): Promise<GameFault | undefined> {
  const settings = readSettings('verify', SETTINGS, options);
  const found = await findGame(spec);
  const source = 'module' in found ? found.module.source : { game: requireTwoPlayers(found.builtIn) };
  if ('rules' in source) return verifyRules(source.rules, settings);
  try {
    checkGame(source.game, settings);
    return undefined;
  } catch (error) {
    return { kind: 'contract', message: (error as Error).message, line: [] };
  }
}
