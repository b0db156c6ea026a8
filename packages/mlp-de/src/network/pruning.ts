import { identity } from '@x/core';
import { type Perceptron, rowCount, withHiddenNodes } from './perceptron';

/** A node matters little when either its incoming or its outgoing weights are small. */
function significance(network: Perceptron, node: number): number {
  let [incoming, outgoing] = [0, 0];
  for (let row = 0; row < rowCount(network); row++) {
    const weight = network.weights[row * network.hidden + node];
    if (row <= network.inputs) incoming += weight * weight;
    else outgoing += weight * weight;
  }
  return incoming * outgoing;
}

/**
 * Finds the hidden size: drops the least significant node for as long as `loss` stays at or under
 * `maxLoss`. A loss on examples that training never saw is the honest one. `retrain` lets the other
 * nodes take over the dropped one's work before the loss is taken.
 */
export function prune(
  network: Perceptron,
  options: { loss(network: Perceptron): number; maxLoss: number; retrain?(network: Perceptron): Perceptron },
): Perceptron {
  let kept = network;
  while (kept.hidden > 1) {
    const significances = identity(kept.hidden).map((node) => significance(kept, node));
    const weakest = significances.indexOf(Math.min(...significances));
    const cut = withHiddenNodes(kept, identity(kept.hidden).toSpliced(weakest, 1));
    const smaller = options.retrain?.(cut) ?? cut;
    if (!(options.loss(smaller) <= options.maxLoss)) break;
    kept = smaller;
  }
  return kept;
}
