import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describeMethods, run } from '@x/lab';
import { expect, test } from 'vitest';
import { jsonOf, root, temporaryFolder } from './program';

const folder = join(root, 'examples', 'experiments');
const runFile = (name) => jsonOf(['run', join(folder, name), '--out', temporaryFolder()])[0];

test('every experiment is run below', () => {
  expect(readdirSync(folder).sort()).toEqual([
    'methods.json',
    'new-learner.js',
    'own-fitness.ts',
    'pair-learner.js',
    'sweep.json',
  ]);
});

test('the sweep shows that a target should look further than one move', () => {
  const { finals, comparisons } = runFile('sweep.json');
  expect([finals.length, comparisons.length]).toEqual([3, 3]);
  expect(comparisons[0]).toMatchObject({ a: 'td lambda=0.7', b: 'td lambda=0' });
  expect(comparisons[0].interval[0]).toBeGreaterThan(0);
});

test('both arms of the fitness function get far down the valley, and negative scores stay numbers', () => {
  const { finals, results } = runFile('own-fitness.ts');
  expect(finals.map(({ score }) => score > -10)).toEqual([true, true]);
  expect(readFileSync(results, 'utf8')).toMatch(/,,-\d[\d.e-]*,\d+,[^\n]*\n$/);
});

test('the new learner learns', async () => {
  const { default: example } = await import('../examples/experiments/new-learner.js');
  const arms = [
    example.arms[0],
    { name: 'untrained', method: example.arms[0].method, settings: { rate: 0 } },
  ];
  const experiment = { ...example, budget: { steps: 40 }, checkpoints: 1, arms };
  const { comparisons } = await run({ experiment, workers: 1 });
  expect(comparisons[0].paired.interval[1]).toBeLessThan(0);
});

test('the new learner ends in a figure, beside feature-td at equal time', () => {
  const { comparisons, spent, results } = runFile('new-learner.js');
  const out = dirname(results);
  expect(comparisons).toMatchObject([{ a: 'feature-td', b: 'pairs', paired: { pairs: 4 } }]);
  expect(spent.map(({ seconds, budget }) => seconds >= budget)).toEqual([true, true]);
  const curves = readFileSync(join(out, 'figures', readdirSync(join(out, 'figures'))[0]), 'utf8');
  for (const text of ['>pairs<', '>feature-td<', 'Seconds of one core']) expect(curves).toContain(text);
  expect(readFileSync(join(out, 'table.tex'), 'utf8')).toMatch(/& pairs & \d+\.\d\\% &/);
});

test('every method meets every other on both games, here for one step', async () => {
  const whole = JSON.parse(readFileSync(join(folder, 'methods.json'), 'utf8'));
  const methods = whole.arms.map(({ method }) => method);
  expect(Object.keys(describeMethods())).toEqual(expect.arrayContaining(methods));
  const { finals } = await run({ experiment: { ...whole, seeds: 1, budget: { steps: 1 }, testGames: 2 } });
  expect(finals).toHaveLength(2 * methods.length ** 2);
});

test('the double pole is balanced', async () => {
  const { balancePoles } = await import('../examples/double-pole.js');
  expect(await balancePoles(1)).toMatchObject({ stopped: 'target', fitness: 100_000 });
});
