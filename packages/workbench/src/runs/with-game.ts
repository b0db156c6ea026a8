import type { AnyGame } from '@x/core/internal';
import type { Runner } from '@x/runner';
import { builtInGame } from '../games/game-reference';
import { type GameSource, loadAnyGame } from '../games/load-game';
import type { RunOptions } from './run-options';
import { type Defer, type Jobs, withRunner } from './with-runner';

/**
 * The edge of a run: resolves its game, once, and finds somewhere to run its jobs. `holdsCode` says that
 * something besides the game, such as an agent, is an object and so cannot travel.
 */
export async function withGame<Value>(
  source: GameSource,
  { tasks, holdsCode, ...options }: RunOptions & Pick<Jobs, 'tasks'> & { holdsCode?: boolean },
  use: (game: AnyGame, runner: Runner, defer: Defer) => Promise<Value>,
): Promise<Value> {
  const code = holdsCode || typeof source !== 'string' ? 'objects' : builtInGame(source) ? 'none' : 'files';
  // Loading plays a user's rules, so it waits until a hang would be noticed.
  return withRunner(options, { tasks, code }, async (runner, defer) =>
    use(await loadAnyGame(source), runner, defer),
  );
}
