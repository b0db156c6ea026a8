import { Random } from '@x/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeds } from '../../../../tests/random-play';
import { backPropagate, compilePerceptron, compilePerceptronBatch, createPerceptron, prune } from '..';

const sizes = fc.record({
  inputs: fc.integer({ min: 1, max: 6 }),
  hidden: fc.integer({ min: 1, max: 20 }),
  outputs: fc.integer({ min: 1, max: 4 }),
});
const numbers = (count, random) => Array.from({ length: count }, () => random.between(-0.9, 0.9));

/** The textbook forward pass, in double precision. */
function outputsOf({ inputs, hidden, outputs }, weights, values) {
  const nodes = Array.from({ length: hidden }, (_, node) =>
    Math.tanh([...values, 1].reduce((sum, value, row) => sum + value * weights[row * hidden + node], 0)),
  );
  return Array.from({ length: outputs }, (_, output) =>
    Math.tanh(
      nodes.reduce(
        (sum, value, node) => sum + value * weights[(inputs + 1 + output) * hidden + node],
        weights.at(output - outputs),
      ),
    ),
  );
}

function meanError(network, examples) {
  const activate = compilePerceptron(network);
  return (
    examples.reduce((sum, { inputs, targets }) => sum + (activate(inputs)[0] - targets[0]) ** 2, 0) /
    examples.length
  );
}

test('the forward pass is a tanh network', () => {
  fc.assert(
    fc.property(sizes, seeds, (shape, seed) => {
      const network = createPerceptron(shape, seed);
      const inputs = numbers(shape.inputs, new Random(seed)).map((value) => 8 * value);
      const expected = outputsOf(shape, network.weights, inputs);
      compilePerceptron(network)(inputs).forEach((output, index) =>
        expect(output).toBeCloseTo(expected[index], 3),
      );
    }),
  );
});

test('compiled networks of different sizes keep their answers when they take turns', () => {
  const networks = [3, 2000, 17].map((hidden) =>
    createPerceptron({ inputs: 9, hidden, outputs: 12 }, hidden),
  );
  const inputs = numbers(9, new Random(1));
  const compiled = networks.map(compilePerceptron);
  for (const turn of [0, 1, 2, 0, 2, 1])
    expect(compiled[turn](inputs)).toEqual(
      outputsOf(networks[turn], networks[turn].weights, inputs).map((output) => expect.closeTo(output, 3)),
    );
});

test('a batch of any size gives the bits of its examples taken singly, while other networks take turns', () => {
  const other = compilePerceptronBatch(createPerceptron({ inputs: 1, hidden: 700, outputs: 9 }, 1));
  const before = other([[0.5]]);
  fc.assert(
    fc.property(sizes, fc.nat(140), seeds, (shape, count, seed) => {
      const [network, random] = [createPerceptron(shape, seed), new Random(seed)];
      const rows = Array.from({ length: count }, () => numbers(shape.inputs, random).map((x) => 8 * x));
      const [batch, singly] = [compilePerceptronBatch(network), rows.map(compilePerceptron(network))];
      expect(batch(rows)).toEqual(singly);
      expect(other([[0.5]])).toEqual(before);
      expect(Array.from(batch(Float32Array.from(rows.flat())))).toEqual(singly.flat());
    }),
    { numRuns: 50 },
  );
});

test('a bad batch names its example, and does not spoil the next', () => {
  const batch = compilePerceptronBatch(createPerceptron({ inputs: 2, hidden: 3, outputs: 1 }, 1));
  expect(() => batch([[1, 1], [1]])).toThrow('example 1: the network takes 2 inputs, not 1');
  expect(() => batch([1, 1])).toThrow('a list of rows');
  expect(() => batch(new Float32Array(3))).toThrow('takes 2 inputs an example');
  for (const bad of [NaN, -Infinity])
    expect(() => batch(new Float32Array(200).with(135, bad))).toThrow('example 67: inputs must be finite');
  expect(batch(new Float32Array(2))).toHaveLength(1);
});

test('back-propagation follows the numeric gradient', () => {
  fc.assert(
    fc.property(sizes, seeds, (shape, seed) => {
      const random = new Random(seed);
      const network = createPerceptron(shape, random.bits());
      const example = { inputs: numbers(shape.inputs, random), targets: numbers(shape.outputs, random) };
      const weights = Array.from(network.weights);
      const loss = (changed) =>
        outputsOf(shape, changed, example.inputs).reduce(
          (sum, output, index) => sum + (output - example.targets[index]) ** 2 / 2,
          0,
        );
      const after = backPropagate(network, [example], { rate: 0.5 }).weights;
      weights.forEach((weight, index) => {
        const slope =
          (loss(weights.with(index, weight + 1e-6)) - loss(weights.with(index, weight - 1e-6))) / 2e-6;
        expect((weight - after[index]) / 0.5).toBeCloseTo(slope, 4);
      });
    }),
    { numRuns: 40 },
  );
});

test('it learns a curve, as judged on points it never saw, and pruning finds a small hidden layer', () => {
  const random = new Random(1);
  const sample = (count) =>
    Array.from({ length: count }, () => numbers(2, random)).map(([x, y]) => ({
      inputs: [x, y],
      targets: [x * y],
    }));
  const [training, validation, unseen] = [sample(300), sample(100), sample(100)];
  const untrained = createPerceptron({ inputs: 2, hidden: 24, outputs: 1 }, 1);
  const trained = backPropagate(untrained, training, { epochs: 300 });
  expect(meanError(untrained, unseen)).toBeGreaterThan(0.05);
  expect(meanError(trained, unseen)).toBeLessThan(0.001);

  const pruned = prune(trained, {
    loss: (network) => meanError(network, validation),
    maxLoss: 0.002,
    retrain: (network) => backPropagate(network, training, { epochs: 100 }),
  });
  expect(pruned.hidden).toBeGreaterThan(1);
  expect(pruned.hidden).toBeLessThan(8);
  expect(meanError(pruned, unseen)).toBeLessThan(0.004);
});

test('a wrong count or a NaN is named', () => {
  const network = createPerceptron({ inputs: 2, hidden: 3, outputs: 1 }, 1);
  expect(() => compilePerceptron(network)([1])).toThrow('takes 2 inputs, not 1');
  expect(() => backPropagate(network, [{ inputs: [1, 1], targets: [NaN] }])).toThrow('finite');
  expect(() => createPerceptron({ inputs: 9999, hidden: 4000, outputs: 1 }, 1)).toThrow('limit');
});
