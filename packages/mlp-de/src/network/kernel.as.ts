// Back-propagation over a table of examples, each its inputs followed by its targets.
import { floatAt, wordAt } from '@x/core/assembly/words.as';
import {
  activate,
  addInput,
  clearInputs,
  inputCount,
  nudgeHidden,
  nudgeOutput,
  outputCount,
  sum,
  tanh,
} from './layers.as';

export { initLayers, layerBytes, useWeights } from './layers.as';

export function learnExamples(examples: usize, order: usize, count: i32, rate: f64): void {
  for (let index = 0; index < count; index++) {
    const example = examples + 4 * wordAt(order, index) * (inputCount + outputCount);
    clearInputs();
    for (let input = 0; input < inputCount; input++) addInput(input, floatAt(example, input));
    activate();
    for (let output = 0; output < outputCount; output++) {
      const actual = f64(tanh(sum(output)));
      nudgeOutput(
        output,
        rate * (f64(floatAt(example, inputCount + output)) - actual) * (1 - actual * actual),
      );
    }
    nudgeHidden();
  }
}
