import { legalMoves, OVER } from '@x/core';
import { createSolver } from '@x/minimax';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { moveNames, playLine, positionsOf } from '../../../../tests/random-play';
import { formatLayout } from '../grid/notation';
import { pawns } from '.';

const hexapawn = pawns({ rows: 3, cols: 3 });

test('a pawn steps ahead or captures diagonally', () => {
  expect(hexapawn.start().format()).toBe('xxx/.../ooo x');
  expect(moveNames(hexapawn, playLine(hexapawn, 'b1b2'))).toEqual(['a3a2', 'a3b2', 'c3b2', 'c3c2']);
});

test('reaching the far row wins, and having no move loses', () => {
  const arrived = playLine(hexapawn, 'b1b2 a3a2 b2c3');
  const stuck = playLine(hexapawn, 'a1a2 b3b2 c1c2');
  expect([arrived.turn(), arrived.result(), stuck.turn(), stuck.result()]).toEqual([OVER, 1, OVER, 1]);
});

test('the second player wins hexapawn, as is known', () => {
  expect(createSolver(hexapawn)(hexapawn.start()).value).toBe(-1);
});

test('swapping sides flips the board and the evaluation', () => {
  const game = pawns({ rows: 6, cols: 5 });
  const { swap } = game.board;
  fc.assert(
    fc.property(positionsOf(game, 25), (text) => {
      const position = game.parse(text);
      const cells = position.cells().map((_, cell) => swap.states[position.cells()[swap.cells[cell]]]);
      const swapped = game.parse(formatLayout(game, cells, 1 - position.turn()));
      expect(legalMoves(game, swapped)).toHaveLength(legalMoves(game, position).length);
      expect(game.evaluator.evaluate(swapped) + game.evaluator.evaluate(position)).toBe(0);
    }),
  );
});
