import { identity } from '@x/core';
import { type Perceptron, type Shape, withHiddenNodes } from './perceptron';

const NODES_PER_BLOCK = 16;

/** The passes work on whole blocks of hidden nodes. */
export const paddedShape = ({ inputs, hidden, outputs }: Shape): Shape => ({
  inputs,
  hidden: Math.ceil(hidden / NODES_PER_BLOCK) * NODES_PER_BLOCK,
  outputs,
});

/** May be the network's own array. */
export const paddedWeights = (network: Perceptron): Float32Array =>
  network.hidden % NODES_PER_BLOCK === 0
    ? network.weights
    : withHiddenNodes(network, identity(network.hidden), paddedShape(network).hidden).weights;

export const unpadded = (shape: Shape, weights: Float32Array): Perceptron =>
  withHiddenNodes({ ...paddedShape(shape), weights }, identity(shape.hidden));
