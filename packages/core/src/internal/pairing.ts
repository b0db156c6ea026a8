import type { Agent } from '../agent';
import { type Game, OVER, type Position } from '../game';
import { randomAgent } from '../moves';
import { deriveSeed, Random } from '../random';

const OPENING_ATTEMPTS = 20;

/** After random plies that leave the game unfinished; fewer of them, if that many keep ending it. */
function opened(game: Game, random: Random): [position: Position, plies: number] {
  const careless = randomAgent(game);
  for (let attempt = 0; ; attempt++) {
    const wanted = game.openingPlies - Math.floor(attempt / OPENING_ATTEMPTS);
    const position = game.start();
    for (let ply = 0; ply < wanted && position.turn() !== OVER; ply++)
      position.play(careless.move(position, random));
    if (position.turn() !== OVER || wanted <= 0) return [position, Math.max(0, wanted)];
  }
}

/**
 * Plays one opening in both colours, and gives `a`'s wins less its losses. These are the games that the arena
 * plays from the same seed, for a learner that has no arena and needs no records.
 */
export function leadInPair(game: Game, a: Agent, b: Agent, seed: number): number {
  const [first, second] = [
    [a, b],
    [b, a],
  ].map((agents, index) => {
    const [position, plies] = opened(game, new Random(seed));
    const random = new Random(deriveSeed(seed, index));
    for (let ply = plies; ply < game.plyLimit && position.turn() !== OVER; ply++) {
      // The arena draws a lot for noise before every move.
      random.float();
      position.play(agents[position.turn()].move(position, random));
    }
    return position.turn() === OVER ? position.result() : 0;
  });
  return first - second;
}
