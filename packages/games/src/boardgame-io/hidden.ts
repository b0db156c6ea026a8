import { RulesError } from '@x/core';
import type { Flow } from './flow/flow';
import { contains, copy, isSame } from './flow/json';
import { seatOrder } from './flow/play-order';
import type { State } from './flow/types';

const refusal = (cause: string): RulesError =>
  new RulesError(`${cause}. Hidden information is not supported: a search would see the other hand`);

function checkViews({ config, match }: Flow, { G, ctx, plugins }: State): void {
  const { playerView } = config;
  for (const playerID of seatOrder(match.numPlayers)) {
    if (playerView) {
      const view = match.isOldStyle
        ? playerView(copy(G), ctx, playerID)
        : playerView({ G: copy(G), ctx, playerID });
      const field = Object.keys(Object(G)).find((key) => !contains(Object(view)[key], Object(G)[key]));
      if (!contains(view, G))
        throw refusal(`the game's playerView hides ${field ? `G.${field}` : 'G'} from player ${playerID}`);
    }
    for (const plugin of config.plugins ?? []) {
      const data = plugins?.[plugin.name]?.data;
      if (
        plugin.playerView &&
        !isSame(plugin.playerView({ G, ctx, game: config, data: copy(data), playerID }), data)
      )
        throw refusal(`the playerView of the plugin "${plugin.name}" hides its data from player ${playerID}`);
    }
  }
}

/** Throws if some player's view of a state lacks part of it. A view may add fields of its own. */
export function checkNothingHidden(flow: Flow, state: State): void {
  try {
    checkViews(flow, state);
  } catch (error) {
    if (error instanceof RulesError) throw error;
    throw new RulesError(`a playerView threw "${String(error)}", so it may hide anything`, { cause: error });
  }
}
