import type { GeneralGame } from '../general-game';

/** The same game by another reading. A game that is not made of a user's rules has only the one. */
export function readAs<Played extends GeneralGame>(game: Played, reading: object | null | undefined): Played {
  const other = reading === undefined ? undefined : game.reading?.using(reading);
  if (!other || other.reading === game.reading) return game;
  return 'features' in game
    ? Object.create(other, { features: { value: game.features } })
    : (other as Played);
}

/** The game by the reading that inference gives, whichever it took from an agent. */
export const freshlyRead = <Played extends GeneralGame>(game: Played): Played =>
  readAs(game, game.reading?.inferred());

/** What a user should know of how their game is read, before any time is spent on it. */
export const warningsOf = (game: GeneralGame): readonly string[] =>
  (game.reading?.current() as { warnings?: string[] } | null | undefined)?.warnings ?? [];
