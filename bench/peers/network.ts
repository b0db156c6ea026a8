import * as tf from '@tensorflow/tfjs-core';
import '@tensorflow/tfjs-backend-wasm';
import { identity, Random } from '@x/core';
import { backPropagate, compilePerceptron, compilePerceptronBatch, createPerceptron } from '@x/mlp-de';
import type { Row } from '../row';
import { type Job, race } from './race';

const SHAPE = { inputs: 25, hidden: 96, outputs: 25 };
const EXAMPLES = 2048;
const PEER = 'TensorFlow.js, WebAssembly';

/** The Dice Overflow paper's network. Its speed does not depend on what the numbers mean. */
export async function* networkPeers(): AsyncGenerator<Row> {
  tf.enableProdMode();
  await tf.setBackend('wasm');
  const random = new Random(1);
  const numbers = (count: number): number[] => identity(count).map(() => random.between(-0.9, 0.9));
  const examples = identity(EXAMPLES).map(() => ({
    inputs: numbers(SHAPE.inputs),
    targets: numbers(SHAPE.outputs),
  }));
  const network = createPerceptron(SHAPE, 1);
  const activate = compilePerceptron(network);

  const layers = [
    [SHAPE.inputs, SHAPE.hidden],
    [SHAPE.hidden, SHAPE.outputs],
  ].map(([from, to]) => ({
    b: tf.variable(tf.randomUniform([from, to], -0.2, 0.2)),
    bias: tf.variable(tf.zeros([to])),
  }));
  // Its sigmoid has SIMD and its tanh has not. With rescaled weights the two give the same network.
  const layerOf = (a: tf.Tensor, { b, bias }: (typeof layers)[0]): tf.Tensor =>
    tf.sigmoid(tf.add(tf.matMul(a, b), bias));
  const fusedLayerOf: typeof layerOf = (a, layer) => tf.fused.matMul({ a, ...layer, activation: 'sigmoid' });
  const batchesOf = (size: number): { inputs: tf.Tensor; targets: tf.Tensor }[] =>
    identity(EXAMPLES / size).map((batch) => {
      const rows = examples.slice(batch * size, (batch + 1) * size);
      return {
        inputs: tf.tensor(rows.map(({ inputs }) => inputs)),
        targets: tf.tensor(rows.map(({ targets }) => targets)),
      };
    });
  function answering(size: number): Job[] {
    const batches = batchesOf(size);
    return [layerOf, fusedLayerOf].map((through) => {
      const forward = (inputs: tf.Tensor): number => layers.reduce(through, inputs).dataSync().length;
      return () => size * batches.map(({ inputs }) => tf.tidy(() => forward(inputs))).length;
    });
  }
  /** The gradients are written out, which spares it the cost of recording a tape. */
  function descend(inputs: tf.Tensor, targets: tf.Tensor): void {
    const hidden = layerOf(inputs, layers[0]);
    const outputs = layerOf(hidden, layers[1]);
    const backThrough = (error: tf.Tensor, nodes: tf.Tensor): tf.Tensor =>
      tf.mul(error, tf.sub(nodes, tf.square(nodes)));
    const late = backThrough(tf.mul(tf.sub(targets, outputs), 0.01 / inputs.shape[0]), outputs);
    const early = backThrough(tf.matMul(late, layers[1].b, false, true), hidden);
    [
      [inputs, early],
      [hidden, late],
    ].forEach(([source, step], index) => {
      const { b, bias } = layers[index];
      b.assign(tf.add(b, tf.matMul(source, step, true)));
      bias.assign(tf.add(bias, tf.sum(step, 0)));
    });
  }
  function learning(size: number): Job {
    const batches = batchesOf(size);
    return () => size * batches.map(({ inputs, targets }) => tf.tidy(() => descend(inputs, targets))).length;
  }

  const ourAnswers: Job = () => examples.filter(({ inputs }) => activate(inputs).length > 0).length;
  yield* race('25-96-25: one position at a time', 'positions', [ourAnswers], { [PEER]: answering(1) });
  const activateBatch = compilePerceptronBatch(network);
  const flat = Float32Array.from(examples.flatMap(({ inputs }) => inputs));
  const ourBatches: Job = () => activateBatch(flat).length / SHAPE.outputs;
  yield* race('25-96-25: positions in batches', 'positions', [ourBatches], {
    [PEER]: [64, 256, 2048].flatMap(answering),
  });
  const ourLearning: Job = () => backPropagate(network, examples, { epochs: 10 }) && 10 * EXAMPLES;
  yield* race('25-96-25: back-propagation', 'examples', [ourLearning], {
    [PEER]: [32, 256, 2048].map(learning),
  });
}
