import { expect, test } from 'vitest';
import { tap } from './picking';

const step = (name, from, to) => ({ name, label: name, mover: 0, from, to });
/** The move that some taps on a board four squares wide make, or what they leave picked. */
const after = (options, ...cells) => {
  const outcome = cells.reduce((picked, cell) => tap(options, picked, cell, 4, false), {});
  return outcome.name ?? outcome;
};

test('a square that two pieces can reach is settled by either order of taps', () => {
  const options = [step('left', 0, 5), step('right', 2, 5), step('ahead', 2, 6)];
  expect([after(options, 5), after(options, 5, 2), after(options, 0, 5), after(options, 6)]).toEqual([
    { to: 5 },
    'right',
    'left',
    'ahead',
  ]);
  expect([after(options, 0, 2), after(options, 0, 0), after(options, 5, 15)]).toEqual([{ from: 2 }, {}, {}]);
});

test('moves with the same squares are left for the list', () => {
  expect(after([step('queen', 4, 0), step('rook', 4, 0)], 4, 0)).toEqual({ from: 4, to: 0 });
});

test('a piece that leaves the board needs a second tap only if it could also move', () => {
  expect(after([step('off', 3, 3)], 3)).toBe('off');
  const options = [step('off', 3, 3), step('on', 3, 7)];
  expect([after(options, 3), after(options, 3, 3), after(options, 3, 7)]).toEqual([{ from: 3 }, 'off', 'on']);
});
