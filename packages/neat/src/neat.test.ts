import { Random } from '@x/core';
import { checkOptimizer } from '@x/core/conformance';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compile, createNeat, evolve, parseGenome, resumeNeat } from '.';
import { XOR, xorFitness } from './networks.fixture';

const SHAPE = { inputs: 2, outputs: 1 };
const viaJson = (value) => JSON.parse(JSON.stringify(value));
const chance = fc.constantFrom(0, 0.3, 1);
const anyOptions = fc.record({
  inputs: fc.integer({ min: 1, max: 4 }),
  outputs: fc.integer({ min: 1, max: 3 }),
  population: fc.integer({ min: 2, max: 24 }),
  species: fc.integer({ min: 1, max: 30 }),
  seed: fc.nat(),
  recurrent: fc.boolean(),
  start: fc.constantFrom('full', 'one'),
  activations: fc.constantFrom(['tanh'], ['sigmoid', 'gaussian', 'relu']),
  elitism: fc.nat(30),
  stagnation: fc.integer({ min: 1, max: 5 }),
  maxHidden: fc.nat(12),
  ...Object.fromEntries(
    [
      'crossover',
      'interspecies',
      'merge',
      'addNode',
      'addConnection',
      'removeConnection',
      'toggleConnection',
      'switchActivation',
    ].map((key) => [key, chance]),
  ),
});
const anyScale = fc.constantFrom(0, 1, -1, 5e-324, Number.MAX_VALUE);

function run(neat, generations, scale, seed, watch = () => {}) {
  for (let done = 0; done < generations; done++) {
    const random = new Random(seed + neat.generations());
    neat.ask().forEach((genome) => watch(genome, neat.ask().length));
    neat.tell(neat.ask().map(() => scale * random.between(-1, 1)));
  }
  return neat;
}

function hasCycle({ connections }) {
  let left = connections;
  for (let before = Infinity; left.length < before;) {
    before = left.length;
    left = left.filter(({ from }, _, all) => all.some(({ to }) => to === from));
  }
  return left.length > 0;
}

test('it conforms as an optimizer', () => {
  checkOptimizer({
    create: (seed) => createNeat({ ...SHAPE, seed }),
    resume: resumeNeat,
    fitness: (genome) => xorFitness(compile(genome)),
    target: -0.01,
    generations: 60,
  });
});

describe('whatever the settings and the scale of fitness', () => {
  test('the population keeps its size, and feed-forward genomes stay acyclic and valid', () => {
    fc.assert(
      fc.property(anyOptions, anyScale, (options, scale) => {
        const neat = run(createNeat(options), 12, scale, 1, (genome, size) => {
          if (size !== options.population || (!options.recurrent && hasCycle(genome)))
            expect.fail(JSON.stringify([size, genome]));
        });
        for (const genome of neat.ask()) {
          expect(parseGenome(viaJson(genome))).toEqual(viaJson(genome));
          expect(genome.nodes.length - genome.outputs).toBeLessThanOrEqual(options.maxHidden);
        }
      }),
      { numRuns: 120 },
    );
  });

  test('a saved state resumes exactly, even across the pruning of its history', () => {
    fc.assert(
      fc.property(anyOptions, anyScale, fc.nat(55), (options, scale, pause) => {
        const stopped = run(createNeat(options), pause, scale, 1);
        const resumed = run(resumeNeat(viaJson(stopped.state())), 55 - pause, scale, 1);
        expect(JSON.stringify(resumed.state())).toBe(
          JSON.stringify(run(createNeat(options), 55, scale, 1).state()),
        );
      }),
      { numRuns: 30 },
    );
  });

  test('an innovation number stands for one pair of nodes, and a pair has one number', () => {
    fc.assert(
      fc.property(anyOptions, (options) => {
        const genes = run(createNeat(options), 15, 1, 1)
          .ask()
          .flatMap(({ connections }) => connections);
        const count = (key) => new Set(genes.map(key)).size;
        const both = count(({ innovation, from, to }) => `${innovation} ${from} ${to}`);
        expect([count(({ innovation }) => innovation), count(({ from, to }) => `${from} ${to}`)]).toEqual([
          both,
          both,
        ]);
      }),
      { numRuns: 40 },
    );
  });
});

test.each([
  ['negative', (fitness) => fitness - 1e6],
  ['huge', (fitness) => (fitness + 2) * 8e307],
])('XOR is learned from %s fitness', async (_, scaled) => {
  const { network, stopped } = await evolve({
    ...SHAPE,
    fitness: (net) => scaled(xorFitness(net)),
    target: scaled(-0.2),
  });
  expect(stopped).toBe('target');
  expect(XOR.map(([inputs]) => Math.round(network.activate(inputs)[0]))).toEqual([0, 1, 1, 0]);
});

test("a minimal start has one connection, and a user's activation solves XOR with no hidden node", async () => {
  expect(
    new Set(
      createNeat({ ...SHAPE, start: 'one' })
        .ask()
        .map(({ connections }) => connections.length),
    ),
  ).toEqual(new Set([1]));
  const custom = { bump: (x) => 1 / (1 + x * x * x * x) };
  const options = { ...SHAPE, start: 'one', custom, maxHidden: 0, target: -0.05 };
  const { genome, stopped } = await evolve({ ...options, fitness: async (network) => xorFitness(network) });
  expect([stopped, genome.nodes]).toEqual(['target', [{ id: 3, activation: 'bump' }]]);
});

test('only a recurrent network learns to repeat its last input', async () => {
  const bits = [0, 0, 1, 1, 0, 1, 0, 0, 1, 1, 1, 0, 0, 0, 1, 0];
  const error = (network, list) =>
    list.reduce((sum, bit, time) => sum + (network.activate([bit])[0] - (list[time - 1] ?? 0)) ** 2, 0);
  const options = {
    inputs: 1,
    outputs: 1,
    fitness: (network) => -error(network, bits),
    target: -0.1,
    generations: 80,
  };
  const { network } = await evolve({ ...options, recurrent: true });
  expect(error(network, [0, 1, 0, 1, 1, 0, 0, 1])).toBeLessThan(0.25);
  network.activate([1]);
  network.reset();
  expect(network.activate([0])[0]).toBeLessThan(0.5);
  expect((await evolve(options)).fitness).toBeLessThan(-3);
});

describe('a recurrent network that overflows', () => {
  const options = { inputs: 1, outputs: 1, recurrent: true, activations: ['identity'], population: 40 };
  function settle(network, input = () => 1) {
    let output = 0;
    for (let step = 0; step < 2000; step++) [output] = network.activate([input(output)]);
    return output;
  }

  test.each([
    ['gives NaN', (network) => -((settle(network) - 3) ** 2)],
    ['is async', async (network) => -((settle(network) - 3) ** 2)],
    ['feeds it back', (network) => -Math.abs(settle(network, (output) => output) - 3)],
    ['would reward it', (network) => (Math.abs(settle(network) - 3) > 1e308 ? 1 : -1)],
    [
      'squares it',
      (network) => ((output) => output ** 2 - output ** 2 - Math.abs(output - 3))(settle(network)),
    ],
  ])('ranks last when the fitness %s', async (_, fitness) => {
    let last = 0;
    const onGeneration = ({ neat }) => (last += neat.ranking().at(-1).fitness === -Infinity);
    const result = await evolve({ ...options, fitness, generations: 12, onGeneration });
    expect(last).toBeGreaterThan(0);
    expect(result.fitness).toBeLessThanOrEqual(0);
    expect(result.fitness).toBeGreaterThanOrEqual(-1);
  });
});

test('evolve gives seeds, keeps a limit on concurrency, awaits onGeneration and resumes', async () => {
  let [running, most, resume] = [0, 0, undefined];
  async function fitness(network, _, seed) {
    most = Math.max(most, ++running);
    await undefined;
    running--;
    return xorFitness(network) + new Random(seed).float();
  }
  async function onGeneration({ neat }) {
    await new Promise((wake) => setTimeout(wake));
    resume = viaJson(neat.state());
  }
  const options = { ...SHAPE, fitness, population: 20, concurrency: 3, seed: 5 };
  await evolve({ ...options, generations: 3, onGeneration });
  const [whole, resumed] = [
    await evolve({ ...options, generations: 8 }),
    await evolve({ ...options, generations: 8, resume }),
  ];
  expect([most, resume.generation, resumed.evaluations]).toEqual([3, 3, 160]);
  expect(viaJson(resumed.neat.state())).toEqual(viaJson(whole.neat.state()));
});

test.each([3, 12])('the count of species settles near a target of %i', async (species) => {
  const counts = [];
  const onGeneration = ({ neat }) =>
    counts.push(new Set(neat.ranking().map((member) => member.species)).size);
  await evolve({ ...SHAPE, fitness: xorFitness, species, generations: 100, onGeneration });
  expect(Math.abs(counts.slice(20).reduce((a, b) => a + b) / 80 / species - 1)).toBeLessThan(0.2);
});

test('elitism keeps the best, which is scored again', () => {
  const neat = createNeat(SHAPE);
  neat.tell(neat.ask().map((_, index) => (index === 7 ? 100 : 0)));
  const lucky = neat.best().candidate;
  expect(neat.ask()).toContain(lucky);
  neat.tell(neat.ask().map((genome) => (genome === lucky ? 0 : 1)));
  expect(neat.best().fitness).toBe(1);
});

test('a signal stops evolve, which keeps its result', async () => {
  const { stopped, generations } = await evolve({
    ...SHAPE,
    fitness: xorFitness,
    signal: AbortSignal.abort(),
  });
  expect([stopped, generations]).toEqual(['signal', 1]);
});

test.each([
  [{ fitness: () => NaN }, 'candidate 0 is NaN'],
  [{ fitness: () => undefined }, 'candidate 0 is undefined'],
  [{ fitness: (network) => network.activate([1, 2, 3])[0] }, 'takes 2 inputs, but got 3'],
  [{ fitness: (network) => network.activate([1, NaN])[0] }, 'input 1 of the network is NaN'],
  [{ fitness: undefined }, 'needs a fitness function'],
  [{ popluation: 10 }, 'Did you mean "population"'],
  [{ generation: 10 }, 'Did you mean "generations"'],
  [{ population: 1 }, 'population must be a whole number from 2'],
  [{ inputs: undefined }, 'the number of inputs'],
  [{ activations: ['gauss'] }, 'Did you mean "gaussian"'],
  [{ activations: [Math.tanh] }, 'functions go in `custom`'],
  [{ custom: { own: 3 } }, 'custom.own must be a function'],
  [{ from: [{}] }, 'from[0]: the genome: inputs is missing'],
  [{ from: createNeat({ inputs: 3, outputs: 1 }).ask() }, 'it has 3 inputs and 1 outputs, not 2 and 1'],
  [{ inputs: 10_000, outputs: 100 }, "set start: 'one'"],
])('mistake %#: %s', async (options, message) => {
  await expect(evolve({ ...SHAPE, fitness: xorFitness, ...options })).rejects.toThrow(message);
});

test('a damaged or later state is refused', () => {
  const state = createNeat(SHAPE).state();
  expect(() => resumeNeat(JSON.stringify(state))).toThrow('not a whole NEAT state');
  expect(() => resumeNeat({ ...state, genomes: state.genomes.slice(1) })).toThrow('not a whole NEAT state');
  expect(() => resumeNeat({ ...state, version: 2 })).toThrow('version 2');
});
