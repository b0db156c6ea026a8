import type { Referee } from '@x/arena';
import type { Game } from '@x/core';
import type { EngineProcess } from './engine-process';

/** One game with an engine. Any step may throw a `Forfeit`. */
export interface Client {
  /** Gets it ready for the game. */
  begin(): Promise<void>;
  /** Tells it of the moves that it has not seen, and gives its own, which is legal. */
  move(): Promise<number>;
  readonly farewell: string;
}

export type Connect = (engine: EngineProcess, game: Game, referee: Referee, ms: number) => Client;
