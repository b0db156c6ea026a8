import { type GeneralGame, type GeneralPosition, OVER, payoffsOf, type Random, scoresOf } from '@x/core';

/** Users' rules can be so slow that one playout outlasts the budget. */
const PLIES_PER_CLOCK_READING = 4;

/**
 * The payoffs of random play, after which the position is as it was. A game that reaches the ply limit is
 * drawn, or worth 0 to a lone seat. Gives nothing if the deadline came first.
 */
export function createPlayOut(
  game: GeneralGame,
): (position: GeneralPosition, random: Random, deadline: number) => number[] | undefined {
  const list = new Int32Array(game.moveRange);
  return (position, random, deadline) => {
    let [plies, isLate] = [0, false];
    while (plies < game.plyLimit && position.turn() !== OVER && !isLate) {
      position.play(list[random.below(position.moves(list))], random);
      isLate = ++plies % PLIES_PER_CLOCK_READING === 0 && performance.now() >= deadline;
    }
    const payoffs = payoffsOf(position.turn() === OVER ? scoresOf(position) : game.sides.map(() => 0));
    for (; plies > 0; plies--) position.undo();
    return isLate ? undefined : payoffs;
  };
}
