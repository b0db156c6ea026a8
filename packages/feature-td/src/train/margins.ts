import { type Game, OVER, Random, randomAgent } from '@x/core';

const GAMES = 100;

export const hasMargin = (game: Game): boolean => game.start().margin !== undefined;

/** A margin that counts as a large win: the spread of random games' margins. It is 0 where a game counts none. */
export function largeMargin(game: Game): number {
  if (!hasMargin(game)) return 0;
  const [agent, random] = [randomAgent(game), new Random(1)];
  let squares = 0;
  for (let played = 0; played < GAMES; played++) {
    const position = game.start();
    for (let ply = 0; ply < game.plyLimit && position.turn() !== OVER; ply++)
      position.play(agent.move(position, random));
    const margin = position.turn() === OVER ? (position.margin?.() ?? 0) : 0;
    squares += margin * margin;
  }
  return Math.ceil(Math.sqrt(squares / GAMES));
}
