import { InputError } from '@x/core';
import { show } from '../user-game/rules';
import type { Flow } from './flow';
import type { Ctx, State } from './types';

/** `G` and `currentPlayer`, and whatever else of `ctx` the rules depend on. */
export function writeState(
  { config, direct }: Flow,
  reads: ReadonlySet<keyof Ctx>,
  { G, ctx, plugins }: State,
): object {
  const written: Record<string, unknown> = { G, currentPlayer: ctx.currentPlayer };
  if (!direct || ctx.activePlayers) return { ...written, ctx, plugins };
  if (reads.has('turn')) written.turn = ctx.turn;
  if (ctx.gameover === undefined) {
    const { minMoves, maxMoves, moveLimit } = config.turn ?? {};
    if (ctx.numMoves > 0 && (minMoves || maxMoves || moveLimit || reads.has('numMoves')))
      written.numMoves = ctx.numMoves;
  } else if (!config.endIf?.({ G, ctx })) {
    written.gameover = ctx.gameover;
  }
  return written;
}

export function readState(flow: Flow, json: unknown): State {
  const { G, currentPlayer: given, ctx: saved, plugins, ...counters } = json as Partial<State & Ctx>;
  const currentPlayer = String(given);
  if (currentPlayer !== '0' && currentPlayer !== '1')
    throw new InputError(`currentPlayer must be "0" or "1", not ${show(given)}`);
  const start = flow.start();
  const playOrderPos = start.ctx.playOrder.indexOf(currentPlayer);
  const ctx = { ...start.ctx, playOrderPos, ...counters, ...saved, currentPlayer };
  const gameover = ctx.gameover ?? (flow.config.endIf?.({ G, ctx }) || undefined);
  return { G, ctx: gameover === undefined ? ctx : { ...ctx, gameover }, plugins: plugins ?? start.plugins };
}
