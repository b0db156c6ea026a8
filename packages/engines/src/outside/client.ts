import type { Referee } from '@x/arena';
import type { Game } from '@x/core';
import type { EngineProcess } from './engine-process';

/** In place of a move: the engine cannot be told the game, and must be run again. A new one never needs that. */
export const START_ANEW = Symbol('start anew');

/** One game with an engine. Any step may throw a `Forfeit`. */
export interface Client {
  /** Gets it ready for the game. */
  begin(): Promise<void>;
  /** Tells it of the moves that it has not seen, and gives its own, which is legal. */
  move(): Promise<number | typeof START_ANEW>;
  readonly farewell: string;
}

export type Connect = (engine: EngineProcess, game: Game, referee: Referee, ms: number) => Client;
