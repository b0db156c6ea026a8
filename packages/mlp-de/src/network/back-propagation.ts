import { InputError, KernelMemory, Random, readSettings, setting } from '@x/core';
import kernel from './kernel.wasm';
import { paddedShape, paddedWeights, unpadded } from './padding';
import { checkPerceptron, type Perceptron, weightCount } from './perceptron';
import { PlainLayers, tanh } from './plain-layers';

const SETTINGS = {
  rate: setting.real(0.05, 0, 10, 'Step size'),
  epochs: setting.integer(1, 1, 1e9, 'Passes over the examples'),
  seed: setting.seed,
};

export interface Example {
  inputs: readonly number[];
  /** From -1 to 1. */
  targets: readonly number[];
}

interface ExampleKernel {
  layerBytes(inputs: number, hidden: number): number;
  initLayers(heap: number, inputs: number, hidden: number, outputs: number): void;
  useWeights(address: number): void;
  learnExamples(examples: number, order: number, count: number, rate: number): void;
}

function checkValues(kind: string, values: readonly number[], count: number): void {
  if (values.length !== count)
    throw new InputError(`the network takes ${count} ${kind}, not ${values.length}`);
  if (!values.every(Number.isFinite)) throw new InputError(`${kind} must be finite numbers`);
}

/** The network as a function from inputs to outputs. */
export function compilePerceptron(network: Perceptron): (inputs: readonly number[]) => number[] {
  checkPerceptron(network);
  const layers = new PlainLayers(paddedShape(network));
  layers.weights = paddedWeights(network);
  return (inputs) => {
    checkValues('inputs', inputs, network.inputs);
    layers.clearInputs();
    inputs.forEach((value, input) => layers.addInput(input, value));
    layers.activate();
    return Array.from({ length: network.outputs }, (_, output) => tanh(layers.sum(output)));
  };
}

/** A copy of the network after gradient descent on half the squared error, one example at a time. */
export function backPropagate(
  network: Perceptron,
  examples: readonly Example[],
  options: { rate?: number; epochs?: number; seed?: number } = {},
): Perceptron {
  const { rate, epochs, seed } = readSettings('back-propagation', SETTINGS, options);
  checkPerceptron(network);
  for (const { inputs, targets } of examples) {
    checkValues('inputs', inputs, network.inputs);
    checkValues('targets', targets, network.outputs);
  }
  const shape = paddedShape(network);
  const memory = new KernelMemory();
  const passes = memory.link<ExampleKernel>(kernel);
  const weights = memory.store(paddedWeights(network));
  const table = memory.store(
    Float32Array.from(examples.flatMap(({ inputs, targets }) => [...inputs, ...targets])),
  );
  const order = memory.store(Int32Array.from(examples.keys()));
  passes.initLayers(
    memory.allocate(passes.layerBytes(shape.inputs, shape.hidden)),
    shape.inputs,
    shape.hidden,
    shape.outputs,
  );
  passes.useWeights(weights);

  const random = new Random(seed);
  for (let epoch = 0; epoch < epochs; epoch++) {
    random.shuffle(memory.words.subarray(order / 4), examples.length);
    passes.learnExamples(table, order, examples.length, rate);
  }
  return unpadded(network, memory.floats.subarray(weights / 4, weights / 4 + weightCount(shape)));
}
