import { playMatch } from '@x/arena';
import { legalMoves, OVER, randomAgent } from '@x/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { moveNames, playLine, positionsOf } from '../../../../tests/random-play';
import { othello } from '.';

const game = othello();
const board = (top, side) => game.parse(`${top}${'/........'.repeat(7)} ${side}`);

function flipsByScanning(cells, square, own) {
  const flips = [];
  for (const down of [-1, 0, 1]) {
    for (const across of [-1, 0, 1]) {
      const run = [];
      let [row, col] = [(square >> 3) + down, (square & 7) + across];
      const at = () => (row >= 0 && row < 8 && col >= 0 && col < 8 ? cells[8 * row + col] : 0);
      for (; at() === 3 - own; row += down, col += across) run.push(8 * row + col);
      if (at() === own) flips.push(...run);
    }
  }
  return flips;
}

test('moves and flips equal a square-by-square scan', () => {
  fc.assert(
    fc.property(positionsOf(game, 62), (text) => {
      const position = game.parse(text);
      const [cells, own] = [position.cells().slice(), position.turn() + 1];
      const squares = [...cells.keys()].filter(
        (square) => cells[square] === 0 && flipsByScanning(cells, square, own).length > 0,
      );
      expect(legalMoves(game, position)).toEqual(squares.length > 0 ? squares : [64]);
      for (const square of squares) {
        const turned = [square, ...flipsByScanning(cells, square, own)];
        position.play(square);
        expect(position.cells()).toEqual(cells.map((state, cell) => (turned.includes(cell) ? own : state)));
        position.undo();
      }
    }),
  );
});

test('a side with no square passes, and the winner gets the empty ones', () => {
  const position = board('xo......', 'o');
  expect(moveNames(game, position)).toEqual(['pass']);
  playLine(game, 'pass c1', position);
  expect([position.turn(), position.result(), position.margin()]).toEqual([OVER, 1, 64]);
});

test('random play scores the published 19% against the heuristic', () => {
  const { interval } = playMatch(game, randomAgent(game), game.baselines.heuristic, {
    games: 1500,
    noise: 0.1,
  });
  expect(interval[0]).toBeLessThan(0.2);
  expect(interval[1]).toBeGreaterThan(0.18);
});
