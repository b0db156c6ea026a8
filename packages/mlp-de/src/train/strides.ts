import { type Game, identity, legalMoves, OVER, type Position, Random } from '@x/core';
import { paddedWeights } from '../network/padding';
import type { Perceptron } from '../network/perceptron';
import { type Encoding, wire } from '../player/encoding';
import { KernelPupil } from '../player/kernel-player';
import { type Direction, movedAlong } from './directions';

const [GAMES, POSITIONS_IN_GAME] = [10, 8];
const PROBE = 0.1;
/** A direction that hardly shows in the sample gets no more than so many times the median's stride. */
const MOST_STRETCH = 6;

/** From all through some random games. */
function samplePositions(game: Game): Position[] {
  const random = new Random(1);
  return identity(GAMES).flatMap(() => {
    const [position, played] = [game.start(), [] as number[]];
    while (position.turn() !== OVER && played.length < game.plyLimit) {
      const moves = legalMoves(game, position);
      played.push(moves[random.below(moves.length)]);
      position.play(played[played.length - 1]);
    }
    return identity(POSITIONS_IN_GAME).map(() => {
      const earlier = game.start();
      for (const move of played.slice(0, random.below(played.length))) earlier.play(move);
      return earlier;
    });
  });
}

const lengthOf = (values: readonly number[]): number =>
  Math.sqrt(values.reduce((sum, value) => sum + value * value, 0));

/**
 * How far to go along each direction so that all sway the network's choice alike. A stride along every one of them
 * at once changes the gaps between the moves' scores by about their own size.
 */
export function stridesOf(
  game: Game,
  encoding: Encoding,
  network: Perceptron,
  directions: readonly Direction[],
): number[] {
  const pupil = new KernelPupil(game, wire(game, encoding), network.hidden, undefined);
  const positions = samplePositions(game);
  function gapsOf(scorer: Perceptron): number[] {
    pupil.load([paddedWeights(scorer)]);
    return positions.flatMap((position) => {
      const scores = pupil.scoreMoves(position);
      const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
      return scores.map((score) => score - mean);
    });
  }
  const gaps = gapsOf(network);
  const sways = directions.map(
    (direction) =>
      lengthOf(gapsOf(movedAlong(network, [direction], [PROBE])).map((gap, at) => gap - gaps[at])) / PROBE,
  );
  const felt = sways.filter((sway) => sway > 0).sort((a, b) => a - b);
  const share = lengthOf(gaps) / Math.sqrt(felt.length);
  return sways.map((sway) => (sway > 0 ? share / Math.max(sway, felt[felt.length >> 1] / MOST_STRETCH) : 0));
}
