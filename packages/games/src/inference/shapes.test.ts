import { legalMoves, OVER, Random } from '@x/core';
import { checkGame } from '@x/core/conformance';
import { describe, expect, test } from 'vitest';
import { defineGame } from '../user-game';
import * as dressed from './dressed.fixture';

/** Everything that a learner is told, with no names in it, and what it sees of one game. */
function namelessView(game) {
  const { rows, cols, coordinates, states, symmetries, swap, counters } = game.board;
  const [position, random, seen] = [game.start(), new Random(5), []];
  while (position.turn() !== OVER) {
    const moves = legalMoves(game, position);
    position.play(moves[random.below(moves.length)]);
    seen.push(position.cells().join());
  }
  const kinds = states.map(({ owner, value }) => [owner, value]);
  return { rows, cols, coordinates, kinds, symmetries, swap, counters, seen };
}

describe('draughts', () => {
  const byHand = namelessView(defineGame(dressed.byHand));

  test('with cells and grid has its dark squares, men and kings, and a swap that turns the board', () => {
    expect(byHand.coordinates.filter(Boolean)).toHaveLength(32);
    expect(byHand.coordinates.every((at) => !at || (at.row + at.col) % 2 === 1)).toBe(true);
    expect(byHand.swap.cells.slice(0, 3)).toEqual([31, 30, 29]);
    // Empty, then nobody's spare, and then each seat's man, king and spare.
    expect(byHand.kinds.slice(0, 8).map(([owner]) => owner)).toEqual([null, null, 0, 0, 0, 1, 1, 1]);
    expect(byHand.seen.some((cells) => cells.split(',').includes('3'))).toBe(true);
  });

  test.each(Object.keys(dressed).filter((shape) => shape !== 'byHand'))(
    'as %s has the same reading',
    (shape) => {
      const game = defineGame(dressed[shape]);
      expect(namelessView(game)).toEqual(byHand);
      const reading = game.reading.current();
      expect([reading.warnings, JSON.parse(JSON.stringify(reading))]).toEqual([[], reading]);
      expect(() => checkGame(game, { games: 1, maxPlies: 20 })).not.toThrow();
    },
  );
});
