import { expect, test } from 'vitest';
import { verdictOf } from './verdict';

const racer = (steps, score) => ({ steps, curve: [{ score }] });

test.each([
  [racer(20, 1), racer(50, 1), 'Transferred'],
  [racer(1000, 0.85), racer(50, 1), 'Fresh'],
  [racer(1000, 0.9), racer(1000, 0.8), 'Transferred'],
  [racer(7, 1), racer(7, 1), undefined],
])('the better score wins the race, and then the fewer generations', (moved, fresh, winner) => {
  expect(verdictOf(racer(1, 1), moved, fresh)).toEqual({
    winner,
    story: expect.stringMatching(/after 1\sgeneration on/),
  });
});
