// What the three optimizers promise alike, and the one call that drives them.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { optimize, Random } from '@x/core';
import { geneticAlgorithm, realVectors, resumeGeneticAlgorithm } from '@x/ga';
import { differentialEvolution, resumeDifferentialEvolution } from '@x/mlp-de';
import { compile, createNeat, evolve } from '@x/neat';
import { threadFitness } from '@x/runner/threads';
import { describe, expect, test } from 'vitest';
import released from './optimizer-states.json';
import { root, temporaryFolder } from './program';

const viaJson = (value) => JSON.parse(JSON.stringify(value));
const BOX = { lower: [-5, -5], upper: [5, 5] };
const VECTORS = {
  'rand/1': (options) => differentialEvolution({ ...BOX, ...options }),
  'best/1': (options) => differentialEvolution({ ...BOX, strategy: 'best/1', ...options }),
  'current-to-pbest/1': (options) =>
    differentialEvolution({ ...BOX, strategy: 'current-to-pbest/1', ...options }),
  tournament: ({ lower = -5, upper = 5, ...options } = {}) =>
    geneticAlgorithm(realVectors({ length: lower.length ?? 2, lower, upper }), options),
  roulette: (options) => VECTORS.tournament({ selection: 'roulette', ...options }),
};
const ALL = {
  ...VECTORS,
  neat: (options) => createNeat({ inputs: 1, outputs: 2, population: 40, ...options }),
};
const pointOf = (candidate) => (candidate.nodes ? compile(candidate).activate([1]) : candidate);
const bowl = (candidate) => {
  const [x, y] = pointOf(candidate);
  return -((x - 1) ** 2 + (y - 2) ** 2);
};
const noisy = (candidate, seed) => bowl(candidate) + new Random(seed).float();
const near = (...values) => values.map((value) => expect.closeTo(value, 1));

describe.each(Object.entries(VECTORS))('%s', (_, create) => {
  test('a fitness may edit its point', async () => {
    const fitness = (x) => ((x[0] -= 1), (x[1] -= 2), -(x[0] ** 2 + x[1] ** 2));
    expect([...(await optimize(create(), { fitness, generations: 80 })).candidate]).toEqual(near(1, 2));
  });

  test('each dimension has its own bounds, and equal ones fix it', async () => {
    const [lower, upper] = [
      [0, 100, 0.3],
      [1, 200, 0.3],
    ];
    const outside = [];
    const fitness = (x) => {
      if (x.some((value, at) => value < lower[at] || value > upper[at])) outside.push(x);
      return -((x[0] - 2) ** 2 + ((x[1] - 150) / 10) ** 2);
    };
    const { candidate } = await optimize(create({ lower, upper }), { fitness, generations: 100 });
    expect([outside, [...candidate]]).toEqual([[], [...near(1, 150), 0.3]]);
  });

  test('it finds the edge of what is allowed', async () => {
    const fitness = (x) => (x[0] > -1 ? -Infinity : bowl(x));
    expect([...(await optimize(create(), { fitness, generations: 150 })).candidate]).toEqual(near(-1, 2));
  });
});

describe.each(Object.entries(ALL))('%s', (_, create) => {
  test('nothing that it hands out can change the run', async () => {
    function spoil(candidate) {
      if (!candidate.nodes) return candidate.fill(99);
      candidate.connections.forEach((gene) => (gene.weight = 99));
      candidate.nodes.length = 0;
    }
    const [optimizer, clean] = [create(), await optimize(create(), { fitness: bowl, generations: 6 })];
    for (let generation = 0; generation < 6; generation++) {
      optimizer.ask().forEach(spoil);
      optimizer.tell(optimizer.ask().map((candidate) => [bowl(candidate), spoil(candidate)][0]));
      spoil(optimizer.best().candidate);
    }
    expect([optimizer.best(), optimizer.state()]).toEqual([clean.optimizer.best(), clean.optimizer.state()]);
  });

  test.each([1, 0.7])('-Infinity for a share of %d survives JSON, from every generation', async (share) => {
    const fitness = (candidate, seed) =>
      new Random(seed).float() < share ? -Infinity : noisy(candidate, seed);
    const whole = await optimize(create(), { fitness, generations: 6 });
    expect(whole.fitness === -Infinity).toBe(share === 1);
    let resume;
    for (const generations of [1, 2, 3, 4, 5, 6, 6]) {
      const { optimizer, ...result } = await optimize(create(), { fitness, generations, resume });
      resume = viaJson(optimizer.state());
      if (generations === 6) expect(whole).toMatchObject(result);
    }
    expect(resume).toEqual(viaJson(whole.optimizer.state()));
  });

  test.each([NaN, Infinity, undefined, '1'])('a fitness of %s is an error', async (value) => {
    await expect(optimize(create(), { fitness: () => value })).rejects.toThrow('not a finite number');
  });

  test('a state with other settings, or of another kind, is refused', async () => {
    const resuming = (resume) => optimize(create(), { fitness: bowl, resume });
    await expect(resuming(create({ population: 9 }).state())).rejects.toThrow(/population is \d+, but was 9/);
    await expect(resuming(JSON.stringify(create().state()))).rejects.toThrow('not a whole');
  });
});

test('states of version 0.1 carry on as they did, and fresh runs are the same', () => {
  const genome = realVectors({ length: 2, lower: -1, upper: 0.75 });
  function after(optimizer, generations) {
    for (let done = 0; done < generations; done++)
      optimizer.tell(optimizer.ask().map(([x, y]) => -(x * x + (y - 1) * (y - 1))));
    return optimizer.ask().map((point) => [...point]);
  }
  const de = differentialEvolution({ dimensions: 2, population: 4, lower: -1, upper: 0.75, selfAdapt: true });
  expect(after(de, 15)).toEqual(released.de.later);
  expect(after(resumeDifferentialEvolution(released.de.state), 12)).toEqual(released.de.later);
  expect(after(geneticAlgorithm(genome, { population: 4, selection: 'roulette' }), 15)).toEqual(
    released.ga.later,
  );
  expect(after(resumeGeneticAlgorithm(genome, released.ga.state), 12)).toEqual(released.ga.later);
});

describe('optimize', () => {
  const small = (options) => VECTORS['rand/1']({ population: 6, ...options });

  test.each([1, 4, undefined])('a concurrency of %s is kept, and changes no result', async (concurrency) => {
    const seeds = new Set();
    let [running, most] = [0, 0];
    async function fitness(point, seed) {
      most = Math.max(most, ++running);
      seeds.add(seed);
      await sleep(seed % 3);
      running--;
      return noisy(point, seed);
    }
    const { candidate } = await optimize(small(), { fitness, concurrency, generations: 4 });
    expect([most, seeds.size]).toEqual([concurrency ?? 6, 24]);
    expect(candidate).toEqual((await optimize(small(), { fitness: noisy, generations: 4 })).candidate);
  });

  test('onGeneration is awaited, and its failure ends the run', async () => {
    const log = [];
    async function onGeneration({ generations, evaluations }) {
      await sleep(1);
      log.push(`${generations}:${evaluations}`);
      if (generations === 2) throw new Error('disk full');
    }
    const fitness = () => (log.push('.'), 0);
    await expect(optimize(small(), { fitness, onGeneration })).rejects.toThrow('disk full');
    expect(log.join('')).toBe('......1:6......2:12');
  });

  test('a failure starts no more calls, and waits for those in progress', async () => {
    let [started, ended] = [0, 0];
    async function fitness() {
      if (++started === 2) throw new Error('no licence');
      await sleep(5);
      return ++ended;
    }
    await expect(optimize(small(), { fitness, concurrency: 3 })).rejects.toThrow('no licence');
    expect([started, ended]).toEqual([3, 2]);
  });

  test('a signal starts no more calls, and the run resumes to the same end', async () => {
    const stop = new AbortController();
    let calls = 0;
    const fitness = async (point, seed) => (++calls === 14 && stop.abort(), noisy(point, seed));
    const cut = await optimize(small(), { fitness, concurrency: 1, signal: stop.signal });
    expect([cut.stopped, cut.generations, calls]).toEqual(['signal', 2, 14]);
    const resumed = await optimize(small(), { fitness, generations: 5, resume: cut.optimizer.state() });
    const whole = await optimize(small(), { fitness, generations: 5 });
    expect(resumed.optimizer.state()).toEqual(whole.optimizer.state());
  });

  test.each([
    [{}, { target: -1 }, { stopped: 'target' }],
    [{}, { evaluations: 7000 }, { stopped: 'evaluations', evaluations: 7002 }],
    [{}, {}, { stopped: 'generations', generations: 1000 }],
    [{ generations: 1200 }, {}, { stopped: 'generations', generations: 1200 }],
    [{ patience: 20 }, {}, { stopped: 'stagnation' }],
    [{ tolerance: 1e-3 }, {}, { stopped: 'converged' }],
  ])('with limits %j and %j it ends in %j', async (own, limits, result) => {
    expect(await optimize(small(own), { fitness: bowl, ...limits })).toMatchObject(result);
  });

  test("it drives one's own optimizer, and names a slip", async () => {
    const own = { generations: 0, ask: () => [1, 2], tell() {}, best: () => ({ candidate: 2, fitness: 2 }) };
    expect(await optimize(own, { fitness: (x) => x, generations: 3 })).toMatchObject({ evaluations: 6 });
    await expect(optimize(own, { fitness: bowl, resume: {} })).rejects.toThrow('cannot take up a state');
    await expect(optimize(own, { fitnes: bowl })).rejects.toThrow('Did you mean "fitness"');
    await expect(optimize({ fitness: bowl })).rejects.toThrow('needs an optimizer first');
  });
});

test('threads give the results of one thread, in optimize and in evolve', async () => {
  const folder = temporaryFolder();
  const neat = pathToFileURL(join(root, 'packages/neat/dist/index.js'));
  const score = (network, _, seed) => network.activate([1])[0] - seed / 2 ** 32;
  const path = join(folder, 'fitness.mjs');
  writeFileSync(
    path,
    `import { genomeFitness } from '${neat}';
    const score = ${score};
    export default (given, seed) =>
      !given.nodes ? given[0] - seed / 2 ** 32 : given.recurrent ? score(given) : genomeFitness(score)(given, seed);`,
  );
  const threads = threadFitness(path, { workers: 2 });
  const run = async (fitness) => (await optimize(VECTORS['best/1'](), { fitness, generations: 3 })).candidate;
  expect(await run(threads)).toEqual(await run((x, seed) => x[0] - seed / 2 ** 32));
  const shape = { inputs: 1, outputs: 1, population: 20, generations: 3 };
  const [there, here] = await Promise.all([threads, score].map((fitness) => evolve({ ...shape, fitness })));
  expect(there.neat.state()).toEqual(here.neat.state());
  await expect(evolve({ ...shape, recurrent: true, fitness: threads })).rejects.toThrow(
    'export genomeFitness',
  );
  await threads.close();
});
