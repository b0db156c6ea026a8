import { InputError } from '../errors';
import type { Game, Position, SoloGame } from '../game';

export type AnyGame = Game | SoloGame;

export type Features = readonly ((position: Position) => string | number)[];

/** A game's module may export `features` for the feature tables to use. */
export type GameWithFeatures = Game & { features?: Features };

export const isSolo = (game: AnyGame): game is SoloGame => 'starts' in game;

export function requireTwoPlayers(game: AnyGame): Game {
  if (isSolo(game)) throw new InputError(`${game.name} is a game for one player, and this needs two`);
  return game;
}
