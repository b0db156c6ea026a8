import type { Random } from '@x/core';

/** All that inference asks of a game. It assumes neither two seats nor that play repeats. */
export interface Playable<State = unknown> {
  seats: number;
  /** Whether `start` or `play` draw from `random`. The same stream must give the same state. */
  hasChance: boolean;
  plyLimit: number;
  start(random: Random): State;
  turn(state: State): number;
  /** Of an unfinished game. */
  moves(state: State): readonly unknown[];
  play(state: State, move: unknown, random: Random): State;
  /** One for each seat, once the game is over. */
  scores(state: State): readonly number[] | undefined;
  /** Absent where states and moves are their own JSON. */
  notation?: {
    write(state: State): unknown;
    read(json: unknown): State;
    writeMove(move: unknown): unknown;
  };
  /** The user's own. */
  cells?(state: State): readonly unknown[];
  grid?: { rows: number; cols: number };
  evaluate?(state: State): unknown;
}

export const written = ({ notation }: Playable, state: unknown): unknown =>
  notation ? notation.write(state) : state;

export const stateOf = ({ notation }: Playable, json: unknown): unknown =>
  notation ? notation.read(json) : json;

/** Where a reading's paths start. */
export const viewOf = (game: Playable, state: unknown): unknown =>
  game.cells ? game.cells(state) : written(game, state);
