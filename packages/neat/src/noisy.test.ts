import { Random } from '@x/core';
import { expect, test } from 'vitest';
import { compile, createNeat, parseGenome, resumeNeat } from '.';

const TARGETS = [1, -2, 0.5, 1.5];
const shape = { inputs: 4, outputs: 1, outputActivation: 'identity', population: 40 };
const NOISY = {
  noisy: true,
  species: 1,
  crossover: 1,
  elitism: 0,
  weightStep: 0.2,
  removeConnection: 0,
  toggleConnection: 0,
  addNode: 0,
};

function errorOf(genome) {
  const network = compile(genome);
  return TARGETS.reduce(
    (sum, target, at) =>
      sum + (network.activate(TARGETS.map((_, input) => Number(input === at)))[0] - target) ** 2,
    0,
  );
}

test('under heavy noise, `noisy` ends much nearer the optimum than the best of a generation does', () => {
  const [plain, noisy] = [{}, NOISY].map((options) => {
    const errors = [1, 2].map((seed) => {
      const [neat, luck] = [createNeat({ ...shape, ...options, seed }), new Random(seed)];
      while (neat.generations() < 100)
        neat.tell(neat.ask().map((genome) => luck.between(-2, 2) - errorOf(genome)));
      return errorOf(neat.best().candidate);
    });
    return errors.reduce((sum, error) => sum + error) / errors.length;
  });
  expect(noisy).toBeLessThan(plain / 2);
});

test('twins lie on opposite sides of one parent', () => {
  const neat = createNeat({ ...shape, ...NOISY, changeWeights: 1, addNode: 0, addConnection: 0 });
  neat.tell(neat.ask().map((genome) => -errorOf(genome)));
  const weights = neat.ask().map(({ connections }) => connections[0].weight);
  expect(new Set(weights).size).toBe(40);
  for (let twin = 0; twin < 40; twin += 2)
    expect((weights[twin] + weights[twin + 1]) / 2).toBeCloseTo(
      neat.best().candidate.connections[0].weight,
      10,
    );
});

test('with species, elites and every mutation, it keeps its size, breeds sound genomes and resumes exactly', () => {
  const options = { ...shape, population: 31, noisy: true, addNode: 0.5, merge: 0.1 };
  const whole = createNeat(options);
  let broken = createNeat(options);
  for (let generation = 0; generation < 20; generation++) {
    expect(whole.ask().map(parseGenome)).toHaveLength(31);
    for (const neat of [whole, broken]) neat.tell(neat.ask().map((genome) => -errorOf(genome)));
    broken = resumeNeat(JSON.parse(JSON.stringify(broken.state())));
  }
  expect(JSON.stringify(broken.best())).toBe(JSON.stringify(whole.best()));
  expect(whole.ask().some(({ nodes }) => nodes.length > 1)).toBe(true);
});
