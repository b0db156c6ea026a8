import { checkOptimizer } from '@x/core/conformance';
import { expect, test } from 'vitest';
import { differentialEvolution, resumeDifferentialEvolution, roundRobin, tournamentPoints } from '.';

const rosenbrock = (x) =>
  x.slice(1).reduce((sum, next, index) => sum + 100 * (next - x[index] ** 2) ** 2 + (1 - x[index]) ** 2, 0);
const rastrigin = (x) =>
  x.reduce((sum, value) => sum + value ** 2 + 10 - 10 * Math.cos(2 * Math.PI * value), 0);

test.each([
  ['Rosenbrock', rosenbrock, { dimensions: 5, lower: -5, upper: 10, scale: 0.7 }],
  ['Rastrigin', rastrigin, { dimensions: 10, lower: -5.12, upper: 5.12, selfAdapt: true }],
  [
    'Rosenbrock, unbounded and with parents scored again',
    rosenbrock,
    { around: [0, 0, 0], scale: 0.7, relative: true },
  ],
])('it conforms, and finds the minimum of %s', (_, cost, options) => {
  const trial = {
    create: (seed) => differentialEvolution({ ...options, seed }),
    resume: resumeDifferentialEvolution,
    fitness: (x) => -cost(x),
    generations: 800,
  };
  expect(() => checkOptimizer({ ...trial, target: -1e-6 })).not.toThrow();
  expect(() => checkOptimizer({ ...trial, target: -1e-6, generations: 4 })).toThrow('it reaches');
});

test('the best never gets worse, and no candidate leaves the bounds', () => {
  const evolution = differentialEvolution({ dimensions: 4, lower: 1, upper: 2, scale: 2 });
  let best = -Infinity;
  for (let generation = 0; generation < 50; generation++) {
    expect(evolution.ask().every((x) => x.every((value) => value >= 1 && value <= 2))).toBe(true);
    evolution.tell(evolution.ask().map((x) => -rastrigin(x)));
    expect(evolution.best().fitness).toBeGreaterThanOrEqual(best);
    best = evolution.best().fitness;
  }
});

test('with relative fitness a lucky elite is scored again, and loses its place', () => {
  const evolution = differentialEvolution({ dimensions: 2, population: 4, relative: true });
  evolution.tell([100, 0, 0, 0]);
  const lucky = evolution.best().candidate;
  expect(evolution.ask()).toContain(lucky);
  evolution.tell([0, 1, 1, 1, 2, 1, 1, 1]);
  expect(evolution.ask()).not.toContain(lucky);
});

test('a round robin pairs everyone once, and scores 3, 1 and 0', () => {
  const pairings = roundRobin(3, (index) => index);
  expect(pairings.map(({ a, b }) => `${a}${b}`)).toEqual(['01', '02', '12']);
  expect(tournamentPoints(3, pairings, [1, 1, 0, -1, 0, 0])).toEqual([7, 2, 6]);
});
