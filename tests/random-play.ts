import { legalMoves, OVER, parseMove, Random } from '@x/core';
import fc from 'fast-check';

export const seeds = fc.integer({ min: 0, max: 2 ** 32 - 1 });

/** Up to `plies` random moves, stopping short of the one that would end the game. */
export function randomPosition(game, seed, plies) {
  const random = new Random(seed);
  const position = game.start();
  for (let ply = 0; ply < plies; ply++) {
    const moves = legalMoves(game, position);
    position.play(moves[random.below(moves.length)]);
    if (position.turn() === OVER) {
      position.undo();
      break;
    }
  }
  return position;
}

export const positionsOf = (game, maxPlies) =>
  fc.tuple(seeds, fc.nat(maxPlies)).map(([seed, plies]) => randomPosition(game, seed, plies).format());

export function playLine(game, line, position = game.start()) {
  for (const name of line.split(' ').filter(Boolean)) position.play(parseMove(game, position, name));
  return position;
}

export const moveNames = (game, position) =>
  legalMoves(game, position).map((move) => position.moveName(move));

/** The same rules, with no kernel. */
export const plain = (game) => ({ ...game, kernel: undefined });
