import {
  type GeneralGame,
  type GeneralPosition,
  isDuel,
  OVER,
  payoffsOf,
  resultFor,
  scoresOf,
} from '@x/core';

export interface Ending {
  /** For seat 0, or a lone seat's score. `null` until the game is over. */
  result: number | null;
  /** With several seats, unless there are two and no chance. */
  scores?: readonly number[];
  text: string;
}

/** How a game stands after so many plies. */
export function endingOf(game: GeneralGame, position: GeneralPosition, plies: number = 0): Ending {
  const { sides, plyLimit } = game;
  if (position.turn() !== OVER) {
    if (plies < plyLimit) return { result: null, text: 'unfinished' };
    return sides.length > 1 ? { result: 0, text: 'drawn' } : { result: null, text: 'cut short' };
  }
  const scores = scoresOf(position);
  if (sides.length === 1) return { result: scores[0], text: `score ${scores[0]}` };
  const winners = sides.filter((_, seat) => payoffsOf(scores)[seat] > 0);
  const text =
    winners.length === sides.length
      ? 'drawn'
      : `${winners.join(' and ')} ${winners.length > 1 ? 'share the win' : 'wins'}`;
  return { result: resultFor(0, scores), ...(!isDuel(game) && { scores }), text };
}
