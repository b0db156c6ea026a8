import { type Agent, type Game, type GeneralAgent, MAX_SEATS, Random } from '@x/core';
import { adaptRules } from '../user-game/define-game';
import type { AdaptedRules } from '../user-game/rules';
import { reduxAction } from './actions';
import { adaptBoardgame, type BoardgameOptions } from './adapter';
import { seatOrder } from './flow/play-order';
import type { Config, State } from './flow/types';

export interface BoardgameBot {
  play(state: { G: unknown; ctx: object }, playerID: string): Promise<{ action: object }>;
}

/** Gives a move's name for a position's text. */
type Chooser = (position: string, numPlayers: number | undefined) => string | Promise<string>;

/** boardgame.io's own plugins hold the seed of the dice, which no agent may see. */
const BUILT_IN_PLUGINS = ['random', 'log', 'events'];

function positionText({ G, ctx, plugins = {} }: State): string {
  const own = Object.entries(plugins).filter(([name]) => !BUILT_IN_PLUGINS.includes(name));
  const data = Object.fromEntries(own.map(([name, plugin]) => [name, { data: plugin.data }]));
  return JSON.stringify({ G, currentPlayer: ctx.currentPlayer, ctx, plugins: data });
}

class Bot implements BoardgameBot {
  constructor(private readonly choose: Chooser) {
    // `Simulate` takes a lone bot that is not of boardgame.io's own class for a record of bots by player.
    for (const playerID of seatOrder(MAX_SEATS)) Object.defineProperty(this, playerID, { value: this });
  }

  async play(given: { G: unknown; ctx: object }, playerID: string): Promise<{ action: object }> {
    const state = given as State;
    // `Step` asks even when the game is over, and expects no action then.
    if (state.ctx.gameover !== undefined) return {} as { action: object };
    const name = await this.choose(positionText(state), state.ctx.numPlayers);
    return { action: reduxAction(JSON.parse(name), playerID) };
  }
}

/** A bot's class, for `Local`, `Simulate` and `Step`. `makeAgent` gets the game that the bot is given. */
export function boardgameBot<G>(
  makeAgent: (game: Game) => Agent | GeneralAgent,
  options: BoardgameOptions<G> & { seed?: number } = {},
): new (given: { game: object; enumerate?: unknown }) => BoardgameBot {
  function seated(config: Config, numPlayers: number | undefined): { game: Game; agent: Agent } {
    const game = adaptRules(adaptBoardgame(config, { ...options, numPlayers }) as AdaptedRules) as Game;
    return { game, agent: makeAgent(game) };
  }

  return class extends Bot {
    constructor({ game, enumerate }: { game: object; enumerate?: unknown }) {
      const config = (enumerate ? { ...game, ai: { enumerate } } : game) as Config;
      const random = new Random(options.seed ?? 1);
      let table = seated(config, options.numPlayers);
      super((text, numPlayers = table.game.sides.length) => {
        // A bot is not told the size of its match until it is asked to move.
        if (numPlayers !== table.game.sides.length) table = seated(config, numPlayers);
        const position = table.game.parse(text);
        return position.moveName(table.agent.move(position, random));
      });
    }
  };
}

/** A bot's class like `boardgameBot`'s, which leaves the thinking to a `workerAgent`, with these `options`. */
export function boardgameWorkerBot<Options>(
  agent: { move(position: string, options?: Options): Promise<string> },
  options?: Options,
): new (given?: object) => BoardgameBot {
  return class extends Bot {
    constructor() {
      super((position) => agent.move(position, options));
    }
  };
}
