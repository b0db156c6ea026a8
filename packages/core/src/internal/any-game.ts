import { InputError } from '../errors';
import type { Game, Position, SoloGame, SoloPosition } from '../game';
import { type GeneralGame, type GeneralPosition, isDuel } from '../general-game';

export type AnyGame = GeneralGame;

export type Features = readonly ((position: Position) => string | number)[];

/** A game's module may export `features` for the feature tables to use. */
export type GameWithFeatures = Game & { features?: Features };

export const isSolo = (game: GeneralGame): boolean => game.sides.length === 1;

/** `what` names the thing that takes only two players and no chance. */
export function requireTwoPlayers(game: GeneralGame, what: string = 'this'): Game {
  if (isDuel(game)) return game;
  const { name, sides } = game;
  if (sides.length === 2) throw new InputError(`${name} has chance, and ${what} needs a game without`);
  throw new InputError(
    `${name} is a game for ${isSolo(game) ? 'one player' : `${sides.length} players`}, and ${what} needs two`,
  );
}

/** A `SoloGame` as the one-seat game that it is, whose luck picks a start. Any other game is left as it is. */
export function withSeats<Played extends GeneralGame | SoloGame>(given: Played): Played & GeneralGame {
  if ('sides' in given) return given as Played & GeneralGame;
  const game = given as SoloGame;
  const seated = (position: SoloPosition): GeneralPosition =>
    Object.assign(position, { scores: () => [position.score()] });
  const starts = (): GeneralPosition[] => game.starts().map(seated);
  const additions: Omit<GeneralGame, keyof SoloGame> & Pick<GeneralGame, 'starts' | 'parse'> = {
    sides: ['x'],
    hasChance: true,
    plyLimit: 100_000,
    openingPlies: 0,
    starts,
    start(luck) {
      const all = starts();
      return all[luck.below(all.length)];
    },
    parse: (text) => seated(game.parse(text)),
  };
  return Object.assign(Object.create(Object.getPrototypeOf(game)), game, additions);
}
