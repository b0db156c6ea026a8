import { defineGame } from '@x/games';
import { afterEach, expect, test, vi } from 'vitest';
import kalah from '../../../../examples/games/kalah.js';
import { fitSlowRules } from './slow-rules';

/** Kalah, on a clock that each move advances by `ms`. */
function fitted(ms, given = {}) {
  let now = 0;
  const game = defineGame({ ...kalah, play: (state, move) => ((now += ms), kalah.play(state, move)) });
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  return fitSlowRules(game, given, { seconds: 20, workers: 2 });
}

afterEach(() => vi.restoreAllMocks());

test('only slow rules get shorter steps, and what the user set stays', () => {
  expect(fitted(0.1)).toBeUndefined();
  const { settings, note } = fitted(10, { positions: 7 });
  expect(settings).toMatchObject({ jobs: 2, deeper: 0, positions: 7 });
  expect(note).toContain('--set jobs=2');
  expect(fitted(200).note).toContain('no whole game fits');
});
