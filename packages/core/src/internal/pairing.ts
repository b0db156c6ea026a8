import { OVER } from '../game';
import {
  type GeneralAgent,
  type GeneralGame,
  type GeneralPosition,
  payoffsOf,
  scoresOf,
} from '../general-game';
import { randomAgent } from '../moves';
import { deriveSeed, Random } from '../random';

const OPENING_ATTEMPTS = 20;

const LUCK = -1;
/** A lone seat that is cut short has no score, and counts as worse than any that has one. */
const UNFINISHED = -1e9;

/** After random plies that leave the game unfinished; fewer of them, if that many keep ending it. */
function opened(game: GeneralGame, random: Random): [position: GeneralPosition, plies: number] {
  const careless = randomAgent(game);
  for (let attempt = 0; ; attempt++) {
    const wanted = game.openingPlies - Math.floor(attempt / OPENING_ATTEMPTS);
    const position = game.start(random);
    for (let ply = 0; ply < wanted && position.turn() !== OVER; ply++)
      position.play(careless.move(position, random), random);
    if (position.turn() !== OVER || wanted <= 0) return [position, Math.max(0, wanted)];
  }
}

/**
 * The sum of `a`'s payoffs in each seat in turn against `b`, from one opening and on the same luck. With no chance
 * these are the games that the arena plays from the same seed, for a learner that has no arena and needs no records.
 */
export function payoffInRound(game: GeneralGame, a: GeneralAgent, b: GeneralAgent, seed: number): number {
  const { sides, plyLimit } = game;
  return sides.reduce((sum, _, seatOfA) => {
    const [position, plies] = opened(game, new Random(seed));
    const random = new Random(deriveSeed(seed, seatOfA));
    const lucks = sides.map((_, seat) => new Random(deriveSeed(seed, LUCK, seat)));
    for (let ply = plies; ply < plyLimit && position.turn() !== OVER; ply++) {
      const seat = position.turn();
      // The arena draws a lot for noise before every move.
      random.float();
      position.play((seat === seatOfA ? a : b).move(position, random), lucks[seat]);
    }
    if (position.turn() === OVER) return sum + payoffsOf(scoresOf(position))[seatOfA];
    return sum + (sides.length > 1 ? 1 / sides.length : UNFINISHED);
  }, 0);
}

/** How much better `a` does than `b` in one round: with two seats, its wins less its losses. */
export const leadInPair = (game: GeneralGame, a: GeneralAgent, b: GeneralAgent, seed: number): number =>
  game.sides.length > 1
    ? 2 * (payoffInRound(game, a, b, seed) - 1)
    : payoffInRound(game, a, a, seed) - payoffInRound(game, b, b, seed);
