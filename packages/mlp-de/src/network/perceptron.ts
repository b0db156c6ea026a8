import { InputError, Random, readSettings, setting } from '@x/core';

export const MAX_WEIGHTS = 4_000_000;

const SHAPE = {
  inputs: setting.integer(1, 1, MAX_WEIGHTS, 'Input nodes'),
  hidden: setting.integer(1, 1, 4096, 'Hidden nodes'),
  outputs: setting.integer(1, 1, MAX_WEIGHTS, 'Output nodes'),
};

export interface Shape {
  readonly inputs: number;
  readonly hidden: number;
  readonly outputs: number;
}

/** Three layers, with tanh on the hidden and the output layer. */
export interface Perceptron extends Shape {
  /**
   * Rows of `hidden` numbers: one row for each input, one of hidden biases, and one for each output.
   * Then the outputs' biases.
   */
  readonly weights: Float32Array;
}

export const rowCount = ({ inputs, outputs }: Shape): number => inputs + 1 + outputs;
export const weightCount = (shape: Shape): number => rowCount(shape) * shape.hidden + shape.outputs;

function checkShape({ inputs, hidden, outputs }: Shape): void {
  const count = weightCount(readSettings('perceptron', SHAPE, { inputs, hidden, outputs }));
  if (count > MAX_WEIGHTS)
    throw new InputError(
      `a ${inputs}-${hidden}-${outputs} network has ${count} weights; the limit is ${MAX_WEIGHTS}`,
    );
}

export function checkPerceptron(network: Perceptron): void {
  checkShape(network);
  if (network.weights.length !== weightCount(network)) {
    throw new InputError(
      `the network needs ${weightCount(network)} weights, but has ${network.weights.length}`,
    );
  }
  if (!network.weights.every(Number.isFinite))
    throw new InputError('the network has a weight that is not a finite number');
}

/** Random weights. `activeInputs` is how many inputs are not zero at a time, where that is fewer than all. */
export function createPerceptron(
  shape: Shape,
  seed: number,
  activeInputs: number = shape.inputs,
): Perceptron {
  checkShape(shape);
  const { inputs, hidden, outputs } = shape;
  const random = new Random(seed);
  const weights = new Float32Array(weightCount(shape)).map(
    (_, index) => random.between(-1, 1) / Math.sqrt(index < (inputs + 1) * hidden ? activeInputs : hidden),
  );
  return { inputs, hidden, outputs, weights };
}

/** Copies the chosen hidden nodes into rows of `width`, whose remaining nodes are zero and so do nothing. */
export function withHiddenNodes(
  network: Perceptron,
  nodes: readonly number[],
  width: number = nodes.length,
): Perceptron {
  const { inputs, hidden, outputs } = network;
  const weights = new Float32Array(weightCount({ inputs, hidden: width, outputs }));
  for (let row = 0; row < rowCount(network); row++) {
    for (let node = 0; node < nodes.length; node++)
      weights[row * width + node] = network.weights[row * hidden + nodes[node]];
  }
  weights.set(network.weights.subarray(-outputs), weights.length - outputs);
  return { inputs, hidden: width, outputs, weights };
}
