import { type Agent, type Game, Random } from '@x/core';
import { adaptRules } from '../user-game/define-game';
import type { GeneralRules, Rules } from '../user-game/rules';
import { adaptBoardgame, type BoardgameOptions, type BoardgameRules } from './adapter';
import { reduxAction } from './reducer';
import type { Config, State } from './types';

export type { BoardgameOptions };

/** An unchanged boardgame.io game as a plain object, for `defineGame` or `verifyRules`. */
export const boardgameRules = <G>(game: object, options: BoardgameOptions<G> = {}): Rules =>
  adaptBoardgame(game as Config, options) as GeneralRules as Rules;

export interface BoardgameBot {
  play(state: { G: unknown; ctx: object }, playerID: string): Promise<{ action: object }>;
}

/** A class for `Local({ bots })`. `makeAgent` is called once, with the game that the bot is given. */
export function boardgameBot<G>(
  makeAgent: (game: Game) => Agent,
  options: BoardgameOptions<G> & { seed?: number } = {},
): new (given: { game: object }) => BoardgameBot {
  return class {
    private readonly rules: BoardgameRules;
    private readonly game: Game;
    private readonly agent: Agent;
    private readonly random = new Random(options.seed ?? 1);

    constructor({ game }: { game: object }) {
      this.rules = adaptBoardgame(game as Config, options);
      this.game = adaptRules(this.rules as GeneralRules) as Game;
      this.agent = makeAgent(this.game);
    }

    async play(state: { G: unknown; ctx: object }, playerID: string): Promise<{ action: object }> {
      const position = this.game.parse(JSON.stringify(this.rules.adapter.write(state as State)));
      const name = position.moveName(this.agent.move(position, this.random));
      return { action: reduxAction(JSON.parse(name), playerID) };
    }
  };
}
