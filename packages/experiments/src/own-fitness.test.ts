import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '@x/core';
import { loadCandidate, run } from '@x/lab';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../../tests/program';

/** Tries points at random, and keeps the one that scored best. */
function randomSearch({ seed, settings: { batch = 10 }, state = { random: seed, fitness: -Infinity } }) {
  const random = new Random(state.random);
  let points;
  return {
    settings: { batch },
    ask: () => (points = Array.from({ length: batch }, () => Float64Array.of(random.between(-1, 1)))),
    tell(scores) {
      const fitness = Math.max(...scores);
      if (fitness >= state.fitness) state = { candidate: points[scores.indexOf(fitness)], fitness };
    },
    best: () => state,
    state: () => ({ ...state, random: random.state }),
  };
}
const bowl = ([x]) => -x * x;
const SEARCH = { optimizer: randomSearch, fitness: bowl, seeds: 3, budget: { steps: 4 }, checkpoints: 2 };
const here = (change, options) => run({ experiment: { ...SEARCH, ...change }, workers: 1, ...options });
const pairsOf = ({ comparisons }) => comparisons.map(({ a, b }) => `${a} - ${b}`);

test('the best candidate is scored afresh, on seeds that the search never had, and is saved', async () => {
  const seeds = { searched: new Set(), tested: new Set() };
  let isAsked = false;
  const optimizer = (context) => {
    const search = randomSearch(context);
    return {
      ...search,
      ask: () => ((isAsked = true), search.ask()),
      tell: (scores) => ((isAsked = false), search.tell(scores)),
    };
  };
  function fitness(point, _, seed) {
    seeds[isAsked ? 'searched' : 'tested'].add(seed);
    return bowl(point) + new Random(seed).between(-5, 5);
  }
  const out = temporaryFolder();
  const { rows, finals } = await here(
    { optimizer, fitness, testGames: 400, arms: [{ name: 'noisy' }] },
    { out },
  );
  expect([seeds.searched.size, seeds.tested.size]).toEqual([3 * 40, 3 * 400]);
  expect(Math.max(...seeds.searched)).toBeLessThan(Math.min(...seeds.tested));
  expect(rows.at(-1).games).toBe(40);

  const path = join(out, 'candidates', '1-noisy-seed-2.json');
  const candidate = await loadCandidate(path);
  const file = JSON.parse(readFileSync(path, 'utf8'));
  expect(candidate).toEqual(Float64Array.from(file.candidate));
  expect(file.searchFitness).toBeGreaterThan(3);
  expect(file.score).toBe(rows.at(-1).score);
  expect(Math.abs(file.score - bowl(candidate))).toBeLessThan(0.5);
  expect(finals[0].interval[0]).toBeLessThan(0);
  const report = readFileSync(join(out, 'report.html'), 'utf8');
  expect(report).toContain('<td>batch=10</td><td>3</td><td>400 fresh evaluations</td>');

  writeFileSync(path, '{"format": "evoplay-candidate", "ver');
  await expect(loadCandidate(path)).rejects.toThrow(/truncated/);
  await expect(loadCandidate(join(out, 'results.csv'))).rejects.toThrow(/not a candidate's file/);
});

test('a fitness that edits its candidate gets a new copy each time, and an exact one scores exactly', async () => {
  let best;
  const conclude = async ({ outcome }) => ((best = (await outcome('arm', 0)).candidate), {});
  const { finals } = await here({ seeds: 1, test: (point) => (point[0] += 10), arms: [{}], conclude });
  expect(finals[0]).toMatchObject({ score: best[0] + 10, interval: [best[0] + 10, best[0] + 10] });
});

test('arms are compared only under one function that is the same for them', async () => {
  const steep = ([x]) => -100 * x * x;
  const arms = [{ name: 'a' }, { name: 'b', fitness: steep }, { name: 'c', settings: { batch: 11 } }];
  const apart = await here({ arms });
  expect(pairsOf(apart)).toEqual(['c - a']);
  expect(apart.finals.map(({ test: name }) => name)).toEqual([
    'Fitness, bowl',
    'Fitness, steep',
    'Fitness, bowl',
  ]);
  expect(apart.warnings).toEqual([expect.stringMatching(/not compared.*one `test` function/)]);

  const together = await here({ arms, test: bowl });
  expect(pairsOf(together)).toEqual(['b - a', 'c - a', 'c - b']);
  expect([together.comparisons[0].difference, together.warnings]).toEqual([0, []]);
});

test('a function that reads a setting is another function for each value of it', async () => {
  const swept = {
    fitness: (point, { scale }) => scale * bowl(point),
    arms: [{ name: 'r', grid: { scale: [1, 2], batch: [10, 40] } }],
  };
  const result = await here(swept);
  expect(pairsOf(result)).toEqual(
    [1, 2].map((scale) => `r scale=${scale} batch=40 - r scale=${scale} batch=10`),
  );
  expect(result.comparisons[0]).toMatchObject({
    test: 'Fitness, scale=1',
    unequal: '160 evaluations against 40',
  });
  expect((await here({ ...swept, alike: ['scale'] })).comparisons).toHaveLength(6);
});

test('an arm that finds nothing allowed is shown and not compared, and NaN is refused', async () => {
  const out = temporaryFolder();
  const fitness = ([x], { most }) => (x > most ? -Infinity : x);
  const result = await here(
    { fitness, alike: ['most'], arms: [{ name: 'r', grid: { most: [-2, 0, 1] } }] },
    { out },
  );
  expect(result.finals[0].score).toBe(-Infinity);
  expect(pairsOf(result)).toEqual(['r most=1 - r most=0']);
  expect(result.warnings).toEqual([expect.stringMatching(/No allowed candidate.*"r most=-2"/)]);
  expect(readFileSync(join(out, 'report.html'), 'utf8')).not.toContain('NaN');
  await expect(here({ test: () => NaN, arms: [{}] })).rejects.toThrow(/your `test` gave NaN/);
});
