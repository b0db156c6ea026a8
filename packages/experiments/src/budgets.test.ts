import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { randomAgent } from '@x/core';
import { run } from '@x/lab';
import { afterEach, expect, test, vi } from 'vitest';
import { temporaryFolder } from '../../../tests/program';

afterEach(() => vi.restoreAllMocks());

let now;
const tick = (ms) => (now += ms);

/** Only the methods move the clocks, so a busy machine changes nothing. They get `share` of a core. */
function timed(arms, share, options) {
  now = Math.round(performance.now());
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  vi.spyOn(process, 'cpuUsage').mockImplementation(() => ({ user: 1000 * share * now, system: 0 }));
  function method({ game, settings: { setUp = 0, step = 125 } }) {
    tick(setUp);
    return { step: () => (tick(step), 1), agent: () => randomAgent(game), state: () => 0 };
  }
  const experiment = {
    game: 'tic-tac-toe',
    method,
    seeds: 2,
    budget: { seconds: 8 },
    checkpoints: 2,
    testGames: 2,
    opponents: ['random'],
    arms,
  };
  return run({ experiment, workers: 1, ...options });
}

test('set-up counts against a budget of seconds, once, however often the trial is set up again', async () => {
  const { spent, warnings, comparisons } = await timed(
    [{ name: 'quick' }, { name: 'slow', settings: { setUp: 500 } }],
    1,
  );
  expect(spent).toMatchObject([
    { arm: 'quick', steps: 64, seconds: 8, setUpSeconds: 0 },
    { arm: 'slow', steps: 60, seconds: 8, setUpSeconds: 0.5 },
  ]);
  expect([warnings, comparisons[0].unequal]).toEqual([[], undefined]);
});

test('a long step is shown as an overrun, and its comparison as unequal', async () => {
  const out = temporaryFolder();
  const { warnings, comparisons } = await timed(
    [{ name: 'short' }, { name: 'long', settings: { step: 7000 } }],
    1,
    { out },
  );
  expect(comparisons[0].unequal).toBe('14 seconds against 8');
  expect(warnings).toEqual([
    'Not on equal terms: "long" and "short", 14 seconds against 8.',
    expect.stringContaining('Over budget: "long" spent up to 14 seconds of 8.'),
  ]);
  expect(readFileSync(join(out, 'report.html'), 'utf8')).toContain(
    '<td>long</td><td>8 seconds</td><td>14</td><td>2</td>',
  );
});

test('other units, earlier stages and other test budgets are unequal too', async () => {
  const td = { method: 'feature-td', budget: { steps: 1 } };
  const arms = [
    { name: 'own' },
    { name: 'stage', from: 'own' },
    { name: 'td', ...td },
    { name: 'deep', ...td, testWith: { depth: 2 } },
  ];
  const { comparisons } = await timed(arms, 1);
  expect(Object.fromEntries(comparisons.map(({ a, b, unequal }) => [`${a} ${b}`, unequal]))).toMatchObject({
    'stage own': '16 seconds against 8',
    'td own': 'a budget of steps against one of seconds',
    'deep td': 'tested with depth=2 against depth=1',
  });
});

test('a method that gives no state is never set up again halfway', async () => {
  const lives = [];
  const method = ({ game }) => {
    const life = lives.push(0) - 1;
    return { step: () => (lives[life]++, tick(1000), 1), agent: () => randomAgent(game), state: () => null };
  };
  await timed([{ method, seeds: 1 }], 1);
  expect(lives.filter(Boolean)).toEqual([8]);
});

test('a run that got less CPU than its time says so, if a clock decided anything', async () => {
  const { warnings, cpu } = await timed([{}], 0.5);
  expect(cpu.threadSeconds).toBeCloseTo(16);
  expect(warnings).toEqual([expect.stringMatching(/^Short of CPU: .* 16 seconds .* got 8 seconds of CPU/)]);
  expect((await timed([{ budget: { steps: 8 } }], 0.5)).warnings).toEqual([]);
});
