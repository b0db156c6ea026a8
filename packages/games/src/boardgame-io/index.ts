import type { Rules } from '../user-game/rules';
import { adaptBoardgame, type BoardgameOptions } from './adapter';
import type { Config } from './flow/types';

export { type BoardgameBot, boardgameBot, boardgameWorkerBot } from './bot';
export type { BoardgameOptions };

/** An unchanged boardgame.io game as a plain object, for `defineGame` or `verifyRules`. */
export const boardgameRules = <G>(game: object, options: BoardgameOptions<G> = {}): Rules =>
  adaptBoardgame(game as Config, options) as unknown as Rules;
