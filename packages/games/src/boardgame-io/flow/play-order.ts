// Whose turn it is. Each function changes the `ctx` of the action in hand.
import type { Caller } from './caller';
import type { Ctx, TurnConfig } from './types';

type Order = TurnConfig['order'];

export const seatOrder = (players: number): string[] => Array.from({ length: players }, (_, id) => `${id}`);
const playerAt = ({ playOrder, playOrderPos }: Ctx): string => `${playOrder[playOrderPos]}`;
const following = ({ playOrder, playOrderPos }: Ctx): number => (playOrderPos + 1) % playOrder.length;

/** For the first turn of a phase. */
export function beginOrder(caller: Caller, order: Order): void {
  const { ctx } = caller;
  const playOrder = order?.playOrder ? caller.ask(order.playOrder) : seatOrder(ctx.numPlayers);
  ctx.playOrderPos = order ? (caller.ask(order.first) as number) : ctx.turn === 0 ? 0 : following(ctx);
  ctx.playOrder = playOrder as string[];
  ctx.currentPlayer = playerAt(ctx);
}

/** Gives the next player as the rules named them, or nothing if the order has run out. `ending` is `endTurn`'s argument. */
export function advanceOrder(caller: Caller, order: Order, ending: unknown, last: unknown): unknown {
  const { ctx } = caller;
  let player = last;
  if (ending && ending !== true) {
    for (const [key, named] of Object.entries(ending)) {
      if (key === 'remove') player = playerAt(ctx);
      else if (key === 'next') ctx.playOrderPos = ctx.playOrder.indexOf((player = named ?? null));
    }
  } else {
    const place = order ? caller.ask(order.next) : following(ctx);
    if (place === undefined) return undefined;
    ctx.playOrderPos = place as number;
    player = playerAt(ctx);
  }
  ctx.currentPlayer = String(player);
  return player;
}

/** Ends a turn and begins the next, where the rules have no say in either. */
export function passOn(ctx: Ctx): void {
  ctx.playOrderPos = following(ctx);
  ctx.currentPlayer = playerAt(ctx);
  ctx.activePlayers = null;
  if (ctx._prevActivePlayers.length > 0) ctx._prevActivePlayers = [];
  ctx.turn++;
  ctx.numMoves = 0;
}

/** Takes the current player out of the order, and is false, with nothing done, if nobody would be left. */
export function leaveOrder(ctx: Ctx): boolean {
  const playOrder = ctx.playOrder.filter((id) => String(id) !== ctx.currentPlayer);
  if (playOrder.length === 0) return false;
  ctx.playOrder = playOrder;
  if (ctx.playOrderPos >= playOrder.length) ctx.playOrderPos = 0;
  return true;
}
