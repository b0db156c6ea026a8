import { Random } from '@x/core';
import { checkOptimizer } from '@x/core/conformance';
import { expect, test } from 'vitest';
import { bitStrings, geneticAlgorithm, realVectors, resumeGeneticAlgorithm, sequences } from '.';
import { cross } from './crossover';
import { SELECTIONS } from './selection';

const ones = (bits) => bits.reduce((sum, bit) => sum + bit, 0);
const conforms = (genome, options, fitness, target, generations) => () =>
  checkOptimizer({
    create: (seed) => geneticAlgorithm(genome, { ...options, seed }),
    resume: (state) => resumeGeneticAlgorithm(genome, state),
    fitness,
    target,
    generations,
  });

function run(evolution, fitness) {
  while (!evolution.stopped()) evolution.tell(evolution.ask().map(fitness));
  return [evolution.stopped(), evolution.state().generation];
}

test.each(
  ['tournament', 'rank', 'roulette'].flatMap((selection) =>
    ['uniform', 'one-point', 'two-point'].map((crossover) => [selection, crossover]),
  ),
)('%s selection with %s crossover fills a bit string, from negative fitness', (selection, crossover) => {
  expect(conforms(bitStrings(40), { selection, crossover }, (bits) => ones(bits) - 40, 0, 120)).not.toThrow();
});

test('it finds the lowest point of a bowl, and spells a word', () => {
  const bowl = (point) => -point.reduce((sum, x) => sum + (x - 1) ** 2, 0);
  expect(conforms(realVectors({ length: 5, lower: -5, upper: 5 }), {}, bowl, -1e-5, 150)).not.toThrow();
  const matches = (letters) => letters.filter((letter, at) => letter === 'fiveinarow'[at]).length;
  expect(conforms(sequences([...'abcdefghijklmnopqrstuvwxyz'], 10), {}, matches, 10, 120)).not.toThrow();
});

test.each([
  ['tournament', [7 / 16, 5 / 16, 3 / 16, 1 / 16]],
  ['rank', [0.4, 0.3, 0.2, 0.1]],
  ['roulette', [0.6, 0.3, 0.1, 0]],
])('%s selection draws with its textbook chances', (kind, chances) => {
  const [select, random, counts] = [SELECTIONS[kind]([1, -2, -4, -5], 2), new Random(1), [0, 0, 0, 0]];
  for (let draw = 0; draw < 40_000; draw++) counts[select(random)]++;
  counts.forEach((count, place) => expect(Math.abs(count / 40_000 - chances[place])).toBeLessThan(0.01));
});

test('roulette never draws what is not allowed, unless nothing is', () => {
  const random = new Random(1);
  const drawn = (ranked) => new Set(Array.from({ length: 99 }, () => SELECTIONS.roulette(ranked)(random)));
  expect(drawn([3, 3, -Infinity])).toEqual(new Set([0, 1]));
  expect(drawn([-Infinity, -Infinity])).toEqual(new Set([0, 1]));
});

test("genes with parts are copied in depth, but a sequence's symbols stay themselves", () => {
  const evolution = geneticAlgorithm({ create: () => [{ at: [1, 2] }], mutate: (gene) => gene });
  evolution.ask()[0][0].at[0] = 99;
  expect(evolution.ask()[0]).toEqual([{ at: [1, 2] }]);
  const towns = [{ name: 'a' }, { name: 'b' }];
  expect(towns).toContain(geneticAlgorithm(sequences(towns, 1)).ask()[0][0]);
});

test('each crossover gives exactly the children that it should', () => {
  const random = new Random(1);
  const children = (kind) =>
    [
      ...new Set(Array.from({ length: 300 }, () => cross(kind, [...'aaaa'], [...'bbbb'], random).join(''))),
    ].sort();
  expect(children('one-point')).toEqual(['aaab', 'aabb', 'abbb']);
  expect(children('two-point')).toEqual(['aaba', 'abaa', 'abba']);
  expect(children('uniform')).toHaveLength(16);
});

test('mutation rises on stagnation, and falls again on progress', () => {
  let mutations = 0;
  const genome = { create: () => new Array(100).fill(0), mutate: (gene) => (mutations++, gene) };
  const evolution = geneticAlgorithm(genome, { population: 101, mutationRate: 0.1, stagnation: 2 });
  const rates = [0, 0, 0, 0, 0, 1].map((fitness) => {
    mutations = 0;
    evolution.tell(evolution.ask().map(() => fitness));
    return Math.round(mutations / 1000);
  });
  expect(rates).toEqual([1, 1, 2, 2, 3, 1]);
});

test('elites are scored again, so with relative fitness a lucky one does not last', () => {
  const evolution = geneticAlgorithm(bitStrings(30), { population: 4, relative: true });
  const lucky = evolution.ask()[2];
  evolution.tell([0, 0, 99, 0]);
  const [elite, child] = evolution.ask();
  expect(elite).toEqual(lucky);
  evolution.tell([0, 1, 0, 0]);
  expect(evolution.best()).toEqual({ candidate: child, fitness: 1 });
});

test('it names its reason for stopping', () => {
  expect(run(geneticAlgorithm(bitStrings(20), { target: 20, generations: 500 }), ones)[0]).toBe('target');
  expect(run(geneticAlgorithm(bitStrings(20), { target: 21, generations: 7 }), ones)).toEqual([
    'generations',
    7,
  ]);
  expect(run(geneticAlgorithm(bitStrings(20), { patience: 4 }), () => 0)).toEqual(['stagnation', 5]);
});

test.each([
  [() => geneticAlgorithm(bitStrings(4), { populaton: 9 }), '"population"'],
  [() => geneticAlgorithm(bitStrings(4), { population: 4, elites: 4 }), 'elites must be fewer'],
  [() => geneticAlgorithm(bitStrings(1e6), { population: 1000 }), 'is over'],
  [() => geneticAlgorithm(bitStrings(4)).best(), 'nothing has been scored'],
  [() => bitStrings(), 'length must be'],
  [() => sequences(['a', 'a'], 3), 'two or more'],
  [() => realVectors({ length: 2, lower: [1, 2], upper: 1 }), 'dimension 1 has 2 and 1'],
  [() => realVectors({ lower: [0, 0], upper: [1] }), 'upper lists 1'],
])('bad input is refused: %#', (make, message) => {
  expect(make).toThrow(message);
});
