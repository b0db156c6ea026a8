import { InputError, KernelMemory, within } from '@x/core';
import kernel from './batch-kernel.wasm';
import { checkValues } from './forward-pass';
import { paddedShape, paddedWeights } from './padding';
import { checkPerceptron, type Perceptron } from './perceptron';

/** Examples that cross into the kernel at once: few enough to stay in the cache. */
const CHUNK = 64;

interface BatchKernel {
  forwardBatch(
    weights: number,
    inputs: number,
    hidden: number,
    outputs: number,
    values: number,
    count: number,
    activity: number,
    results: number,
  ): boolean;
}

export interface PerceptronBatch {
  /** One example's inputs after another's, and the outputs likewise. This is the fastest form. */
  (inputs: Float32Array): Float32Array;
  /** A row of outputs for each row of inputs. */
  (rows: readonly (readonly number[])[]): number[][];
}

/** Networks take turns in one memory, which is slow to make. */
let stage: { memory: KernelMemory; passes: BatchKernel; start: number; weights?: Float32Array } | undefined;

function flatPass(network: Perceptron): (flat: Float32Array) => Float32Array {
  const { inputs, hidden, outputs } = paddedShape(network);
  const weights = paddedWeights(network).slice();
  return (flat) => {
    if (flat.length % inputs !== 0)
      throw new InputError(`the network takes ${inputs} inputs an example, but the batch has ${flat.length}`);
    if (!stage) {
      const memory = new KernelMemory();
      stage = { memory, passes: memory.link<BatchKernel>(kernel), start: memory.allocate(0) };
    }
    const { memory, passes, start } = stage;
    const activity = start + 64 * Math.ceil(weights.length / 16);
    const values = activity + 16 * hidden;
    const results = values + 4 * inputs * CHUNK;
    memory.allocate(Math.max(0, results + 4 * outputs * CHUNK - memory.allocate(0)));
    const { floats } = memory;
    if (stage.weights !== weights) floats.set((stage.weights = weights), start / 4);

    const examples = flat.length / inputs;
    const answers = new Float32Array(examples * outputs);
    for (let first = 0; first < examples; first += CHUNK) {
      const count = Math.min(CHUNK, examples - first);
      const padded = 4 * Math.ceil(count / 4);
      floats.set(flat.subarray(first * inputs, (first + count) * inputs), values / 4);
      floats.fill(0, values / 4 + count * inputs, values / 4 + padded * inputs);
      if (!passes.forwardBatch(start, inputs, hidden, outputs, values, padded, activity, results)) {
        const example = Math.floor(flat.findIndex((value) => !Number.isFinite(value)) / inputs);
        throw new InputError(`example ${example}: inputs must be finite numbers`);
      }
      answers.set(floats.subarray(results / 4, results / 4 + count * outputs), first * outputs);
    }
    return answers;
  };
}

/** The network as a function of many examples at once. It gives the same numbers as `compilePerceptron`. */
export function compilePerceptronBatch(network: Perceptron): PerceptronBatch {
  checkPerceptron(network);
  const { inputs, outputs } = network;
  const pass = flatPass(network);
  function passRows(rows: readonly (readonly number[])[]): number[][] {
    if (!Array.isArray(rows) || rows.some((row) => typeof row?.length !== 'number'))
      throw new InputError('a batch is a list of rows of inputs, or one Float32Array of them all');
    const flat = new Float32Array(rows.length * inputs);
    rows.forEach((row, example) => {
      within(`example ${example}`, () => checkValues('inputs', row, inputs));
      for (let input = 0; input < inputs; input++) flat[example * inputs + input] = row[input];
    });
    const answers = pass(flat);
    return rows.map((_, example) => {
      const row = new Array<number>(outputs);
      for (let output = 0; output < outputs; output++) row[output] = answers[example * outputs + output];
      return row;
    });
  }
  return ((batch) => (batch instanceof Float32Array ? pass(batch) : passRows(batch))) as PerceptronBatch;
}
