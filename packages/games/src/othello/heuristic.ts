import { type Agent, identity, type Position, signOf } from '@x/core';
import { PASS } from './position';

/** The standard weighted squares, in hundredths so that ties are exact: one quadrant, from the corner. */
const QUADRANT = [
  [100, -25, 10, 5],
  [-25, -25, 1, 1],
  [10, 1, 5, 2],
  [5, 1, 2, 1],
];
const fromEdge = (line: number): number => Math.min(line, 7 - line);
const WEIGHTS = identity(64).map((cell) => QUADRANT[fromEdge(cell >> 3)][fromEdge(cell & 7)]);

function valueAfter(position: Position, move: number): number {
  position.play(move);
  const value = position
    .cells()
    .reduce((sum, state, cell) => (state ? sum + signOf(state - 1) * WEIGHTS[cell] : sum), 0);
  position.undo();
  return value;
}

/** The yardstick of the Othello learning literature: weighted squares at one ply, ties drawn by lot. */
export function heuristicAgent(): Agent {
  const buffer = new Int32Array(PASS + 1);
  return {
    move(position, random) {
      const moves = buffer.subarray(0, position.moves(buffer));
      const sign = signOf(position.turn());
      random.shuffle(moves);
      const values = Array.from(moves, (move) => sign * valueAfter(position, move));
      return moves[values.indexOf(Math.max(...values))];
    },
  };
}
