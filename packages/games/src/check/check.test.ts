import { OVER } from '@x/core';
import { expect, test } from 'vitest';
import { playLine } from '../../../../tests/random-play';
import { check } from '.';

test('the source game has 16 starts, and scores the share of six checks', () => {
  const game = check();
  const position = playLine(game, 'b1 c1 d1 a2 b2', game.starts()[0]);
  expect([game.starts().length, position.turn()]).toEqual([16, 0]);
  playLine(game, 'd4', position);
  expect([position.turn(), position.score()]).toEqual([OVER, 4 / 6]);
  position.undo();
  expect(game.parse(position.format()).turn()).toBe(0);
});

test('reach limits a check, and the score allows for the edge', () => {
  const game = check({ size: 12, moves: 12, reach: 3 });
  expect(playLine(game, 'b1 c1 d1 e1', game.starts()[0]).score()).toBe(3 / 6);
  expect(playLine(game, 'f5 f3 f2', game.starts()[5 * 12 + 5]).score()).toBe(2 / 12);
});

test('more moves than squares are refused', () => {
  expect(() => check({ size: 2 })).toThrow('room for 3 moves');
});
