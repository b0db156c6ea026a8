import { isDeepStrictEqual } from 'node:util';
import { type Game, OVER, parseMove } from '@x/core';
import { importModule } from '@x/workbench/internal/node';
import type { Checkout } from './checkout';

interface State {
  G: unknown;
  ctx: { currentPlayer: string; gameover?: unknown };
  transients?: unknown;
}

export interface Reducer {
  start: State;
  step(state: State, action: { move?: string; event?: string; args: unknown[] }): State;
}

/** The checkout's own boardgame.io, on the game of an owner's module. */
export async function reducerOf(checkout: Checkout, name: string): Promise<Reducer> {
  const { exports } = await importModule<Record<string, { setup?: unknown }>>(checkout.owner(name));
  const game = { ...Object.values(exports).find(({ setup }) => setup), disableUndo: true };
  const { CreateGameReducer, InitializeGame } = checkout.require('boardgame.io/internal');
  const reduce = CreateGameReducer({ game });
  return {
    start: InitializeGame({ game, numPlayers: exports.numPlayers }),
    step: (state, { move, event, args }) =>
      reduce(state, {
        type: move ? 'MAKE_MOVE' : 'GAME_EVENT',
        payload: { type: move ?? event, args, playerID: state.ctx.currentPlayer },
      }),
  };
}

/** Whether the reducer takes every move, and has the same `G`, the same player and the same end after each. */
export function replays(game: Game, reducer: Reducer, moves: readonly string[]): boolean {
  const position = game.start();
  let state = reducer.start;
  return moves.every((name) => {
    position.play(parseMove(game, position, name));
    state = reducer.step(state, JSON.parse(name));
    const { G, currentPlayer } = JSON.parse(position.format());
    const { ctx, transients } = state;
    const isOver = position.turn() === OVER;
    return (
      !transients &&
      isDeepStrictEqual(
        [G, currentPlayer, isOver],
        [JSON.parse(JSON.stringify(state.G)), ctx.currentPlayer, ctx.gameover !== undefined],
      )
    );
  });
}
