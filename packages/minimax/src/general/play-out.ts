import { type GeneralGame, type GeneralPosition, OVER, payoffsOf, type Random, scoresOf } from '@x/core';

/** Users' rules can be so slow that one playout outlasts the budget. */
const PLIES_PER_CLOCK_READING = 4;
/** A lone seat that is cut short has no score, and counts as worse than any that has one. */
export const UNFINISHED = -1e38;

/**
 * The payoffs of random play, after which the position is as it was. A game that reaches the ply limit is
 * drawn, and for a lone seat `UNFINISHED`. Gives nothing if the deadline came first.
 */
export function createPlayOut(
  game: GeneralGame,
): (position: GeneralPosition, random: Random, deadline: number) => number[] | undefined {
  const list = new Int32Array(game.moveRange);
  return (position, random, deadline) => {
    let [plies, isLate] = [0, false];
    while (plies < game.plyLimit && position.turn() !== OVER && !isLate) {
      if (position.playAny) position.playAny(random);
      else position.play(list[random.below(position.moves(list))], random);
      isLate = ++plies % PLIES_PER_CLOCK_READING === 0 && performance.now() >= deadline;
    }
    const payoffs = payoffsOf(
      position.turn() === OVER ? scoresOf(position) : game.sides.map(() => UNFINISHED),
    );
    for (; plies > 0; plies--) position.undo();
    return isLate ? undefined : payoffs;
  };
}
