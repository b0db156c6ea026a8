import { checkOptimizer } from '@x/core/conformance';
import { expect, test } from 'vitest';
import { differentialEvolution, resumeDifferentialEvolution, roundRobin, tournamentPoints } from '..';

const ADAPTIVE = 'current-to-pbest/1';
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
  ['Rosenbrock by best/1', rosenbrock, { dimensions: 3, lower: -5, upper: 10, strategy: 'best/1' }],
  ['Rastrigin by success history', rastrigin, { dimensions: 5, lower: -5, upper: 5, strategy: ADAPTIVE }],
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

function run(options, cost) {
  const evolution = differentialEvolution(options);
  while (!evolution.stopped()) evolution.tell(evolution.ask().map((x) => -cost(x)));
  return evolution;
}

test('the greedy strategies go down a valley in far fewer evaluations than rand/1', () => {
  const valley = (x) => x.reduce((sum, _, at) => sum + x.slice(0, at + 1).reduce((a, b) => a + b) ** 2, 0);
  const [plain, best, adaptive] = ['rand/1', 'best/1', ADAPTIVE].map((strategy) =>
    run(
      { dimensions: 8, population: 40, lower: -5, upper: 4, strategy, target: -1e-8, generations: 2000 },
      valley,
    ),
  );
  expect([best.stopped(), adaptive.stopped()]).toEqual(['target', 'target']);
  expect(Math.max(best.evaluations(), adaptive.evaluations())).toBeLessThan(0.8 * plain.evaluations());
});

test('success history learns a high crossover where dimensions are coupled, and a low one where not', () => {
  const options = {
    dimensions: 10,
    lower: -5,
    upper: 5,
    strategy: ADAPTIVE,
    crossover: 0.5,
    generations: 200,
  };
  const [coupled, apart] = [rosenbrock, rastrigin].map((cost) => run(options, cost).state().history.at(-1));
  expect(coupled.crossover).toBeGreaterThan(0.7);
  expect(apart.crossover).toBeLessThan(0.4);
});

test.each(['rand/1', 'best/1', ADAPTIVE])('%s keeps to whole numbers where it is told to', (strategy) => {
  const seen = new Set();
  const cost = ([whole, real, open]) => (
    seen.add(whole),
    Math.abs(whole - 9) + (real - 0.4) ** 2 + Math.abs(open + 6.2)
  );
  const space = { lower: [-1.5, 0, -Infinity], upper: [2.9, 1, Infinity], integer: [true, false, true] };
  const evolution = resumeDifferentialEvolution(
    JSON.parse(JSON.stringify(run({ ...space, strategy, spread: 5, generations: 60 }, cost).state())),
  );
  expect([...evolution.best().candidate]).toEqual([2, expect.closeTo(0.4, 3), -6]);
  expect([...seen].sort()).toEqual([-1, 0, 1, 2]);
});

test('the outermost whole numbers are as likely as any', () => {
  const first = differentialEvolution({
    dimensions: 1,
    lower: 0,
    upper: 2,
    integer: true,
    population: 3000,
  }).ask();
  const shares = [0, 1, 2].map((whole) => first.filter(([x]) => Object.is(x, whole)).length / 3000);
  expect(shares).toEqual(Array(3).fill(expect.closeTo(1 / 3, 1)));
});

test.each([
  [{ target: 0 }, 'target', 1],
  [{ tolerance: 0 }, 'converged', 1],
  [{ generations: 7 }, 'generations', 7],
  [{ evaluations: 81 }, 'evaluations', 3],
  [{ patience: 4 }, 'stagnation', 5],
])('on flat ground, %j stops it with %s', (limit, reason, generations) => {
  const evolution = run({ dimensions: 2, ...limit }, () => 0);
  expect([evolution.stopped(), evolution.generations()]).toEqual([reason, generations]);
});

test('a population with nothing allowed has not converged', () => {
  expect(run({ dimensions: 2, tolerance: 1, generations: 3 }, () => Infinity).stopped()).toBe('generations');
});

test.each([
  [{}, 'needs dimensions'],
  [{ lower: [0, 0], upper: [1] }, 'upper lists 1, but there are 2 dimensions'],
  [{ dimensions: 3, lower: [0, 0] }, 'lower lists 2, but there are 3'],
  [{ lower: [0, 5], upper: 1 }, 'dimension 1 has 5 and 1'],
  [{ lower: [0, NaN] }, 'lower[1] must be a number'],
  [{ lower: [0.2], upper: 0.8, integer: true }, 'no whole number from 0.2 to 0.8'],
  [{ dimensions: 2, integer: [0, 1] }, 'integer must be true or false'],
  [{ around: [0, NaN] }, 'around must be a list of finite numbers'],
  [{ dimensions: 2, uper: 1 }, 'Did you mean "upper"'],
  [{ dimensions: 2, strategy: ADAPTIVE, selfAdapt: true }, 'takes no selfAdapt'],
])('%j is refused', (options, message) => {
  expect(() => differentialEvolution(options)).toThrow(message);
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
  expect(evolution.ask()).toContainEqual(lucky);
  evolution.tell([0, 1, 1, 1, 2, 1, 1, 1]);
  expect(evolution.ask()).not.toContainEqual(lucky);
});

test('a round robin pairs everyone once, and scores 3, 1 and 0', () => {
  const pairings = roundRobin(3, (index) => index);
  expect(pairings.map(({ a, b }) => `${a}${b}`)).toEqual(['01', '02', '12']);
  expect(tournamentPoints(3, pairings, [1, 1, 0, -1, 0, 0])).toEqual([7, 2, 6]);
});
