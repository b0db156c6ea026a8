import type { Agent } from '@x/core';
import { pipsOf } from './position';

/** Draws one of its dice from a fixed table: weight 4 at the centre, 1 on the edge and 2 between. */
export function patternAgent(size: number): Agent {
  const moves = new Int32Array(size * size);
  const weights = Array.from(moves, (_, cell) => {
    const lines = [Math.floor(cell / size), cell % size];
    if (lines.some((line) => line === 0 || line === size - 1)) return 1;
    return lines.every((line) => Math.abs(line - (size - 1) / 2) < 1) ? 4 : 2;
  });
  return {
    move(position, random) {
      const count = position.moves(moves);
      let total = 0;
      for (let index = 0; index < count; index++) total += weights[moves[index]];
      let index = 0;
      for (let ticket = random.below(total); ticket >= weights[moves[index]]; index++)
        ticket -= weights[moves[index]];
      return moves[index];
    },
  };
}

/** Raises its highest die, drawing lots among equals. */
export function highestAgent(size: number): Agent {
  const moves = new Int32Array(size * size);
  return {
    move(position, random) {
      const count = position.moves(moves);
      const cells = position.cells();
      random.shuffle(moves, count);
      return moves
        .subarray(0, count)
        .reduce((best, move) => (pipsOf(cells[move]) > pipsOf(cells[best]) ? move : best));
    },
  };
}
