import {
  type GeneralAgent,
  type GeneralEvaluator,
  type GeneralGame,
  type GeneralPosition,
  InputError,
  legalMoves,
  type Position,
} from '@x/core';
import { ChanceNode } from '@x/core/internal/chance';
import type { Genome } from '@x/neat';
import type { Encoding } from './encoding';
import { hostJudge } from './player';

/** The most outcomes of a lone seat's move that are listed, and the samples that stand in for more. */
const [MOST_LISTED, SAMPLES] = [6, 3];

/**
 * A function from a network to its evaluator of a game with chance, or with other than two seats. The network judges
 * the board once from each seat's side. An evaluator lasts until its `place` is given to another network.
 */
export function seatEvaluators(
  game: GeneralGame,
  encoding: Encoding,
): (genome: Genome, place?: number) => GeneralEvaluator {
  const { views, coordinates } = game.board;
  const seats = game.sides.length;
  if (seats > 2 && !views)
    throw new InputError(
      `an evolved network judges for one seat, and the ${seats} seats of ${game.name} are not alike enough to share it; feature-td learns each its own`,
    );
  const { judge, rules } = hostJudge(game, encoding);
  const cells = new Uint8Array(coordinates.length);
  rules.load({ turn: () => 0, cells: () => cells } as Position);

  return (genome, place = 0) => {
    const address = judge.seat(place, genome);
    function valueFor(seat: number, position: GeneralPosition): number {
      const [actual, view] = [position.cells(), views?.[seat]];
      if (!view) cells.set(actual);
      else
        for (let cell = 0; cell < cells.length; cell++) cells[view.cells[cell]] = view.states[actual[cell]];
      judge.use(address);
      return judge.evaluate();
    }
    return {
      evaluate: (position) => valueFor(0, position) - (views && seats === 2 ? valueFor(1, position) : 0),
      evaluateSeats: (position) => game.sides.map((_, seat) => valueFor(seat, position)),
    };
  };
}

/** Plays the move after which the evaluator likes the board best. A network's scale is not the score's, so it cannot search. */
export function loneAgent(game: GeneralGame, evaluator: GeneralEvaluator): GeneralAgent {
  const chance = new ChanceNode(MOST_LISTED, SAMPLES);
  return {
    move(position, random) {
      const [moves, seed] = [legalMoves(game, position), random.bits()];
      if (moves.length === 0) throw new InputError('the game is over, so there is no move to find');
      const values = moves.map((move) => {
        let mean = 0;
        for (chance.open(seed); moves.length > 1 && chance.playNext(position, move); position.undo())
          mean = (chance.covered > 0 ? mean : 0) + chance.probability * evaluator.evaluate(position);
        return mean;
      });
      return moves[Math.max(0, values.indexOf(Math.max(...values)))];
    },
  };
}
