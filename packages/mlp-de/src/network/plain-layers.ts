import { rowCount, type Shape } from './perceptron';

const single = Math.fround;
const TANH_LIMIT = single(4.97);

/** Lambert's continued fraction: within 0.0001 of tanh and, unlike `Math.tanh`, the same in every engine. */
export function tanh(value: number): number {
  const x = value > TANH_LIMIT ? TANH_LIMIT : value < -TANH_LIMIT ? -TANH_LIMIT : value;
  const square = single(x * x);
  const above = single(single(single(single(single(square + 378) * square) + 17325) * square) + 135135);
  const below = single(
    single(single(single(single(single(square * 28) + 3150) * square) + 62370) * square) + 135135,
  );
  return single(single(x * above) / below);
}

/**
 * The forward and backward passes. Only the inputs that are not zero and the outputs that are asked for
 * cost anything. Every operation rounds as layers.as.ts does, so both give the same bits.
 */
export class PlainLayers {
  weights: Float32Array = new Float32Array(0);
  private readonly width: number;
  private readonly activity: Float32Array;
  private readonly blame: Float32Array;
  private readonly inputRows: Int32Array;
  private readonly inputValues: Float32Array;
  private inputCount = 0;

  constructor(private readonly shape: Shape) {
    this.width = shape.hidden;
    this.activity = new Float32Array(shape.hidden);
    this.blame = new Float32Array(shape.hidden);
    this.inputRows = new Int32Array(shape.inputs + 1);
    this.inputValues = new Float32Array(shape.inputs + 1);
  }

  /** Leaves only the bias. */
  clearInputs(): void {
    this.inputCount = 0;
    this.addInput(this.shape.inputs, 1);
  }

  addInput(input: number, value: number): void {
    this.inputRows[this.inputCount] = input * this.width;
    this.inputValues[this.inputCount++] = value;
  }

  activate(): void {
    const { weights, activity, inputRows, inputValues, inputCount, width } = this;
    // Four nodes at a time stay in registers.
    for (let node = 0; node < width; node += 4) {
      let a = 0,
        b = 0,
        c = 0,
        d = 0;
      for (let input = 0; input < inputCount; input++) {
        const at = inputRows[input] + node;
        const value = inputValues[input];
        a = single(a + single(value * weights[at]));
        b = single(b + single(value * weights[at + 1]));
        c = single(c + single(value * weights[at + 2]));
        d = single(d + single(value * weights[at + 3]));
      }
      activity[node] = tanh(a);
      activity[node + 1] = tanh(b);
      activity[node + 2] = tanh(c);
      activity[node + 3] = tanh(d);
    }
  }

  /** An output before its tanh. */
  sum(output: number): number {
    const { weights, activity, width } = this;
    const row = (this.shape.inputs + 1 + output) * width;
    let a = 0,
      b = 0,
      c = 0,
      d = 0;
    for (let node = 0; node < width; node += 4) {
      a = single(a + single(activity[node] * weights[row + node]));
      b = single(b + single(activity[node + 1] * weights[row + node + 1]));
      c = single(c + single(activity[node + 2] * weights[row + node + 2]));
      d = single(d + single(activity[node + 3] * weights[row + node + 3]));
    }
    return single(single(single(a + b) + single(c + d)) + weights[rowCount(this.shape) * width + output]);
  }

  /** Moves an output's sum by `step` times its gradient, and notes the hidden nodes' share. */
  nudgeOutput(output: number, step: number): void {
    const { weights, activity, blame, width } = this;
    const row = (this.shape.inputs + 1 + output) * width;
    const size = single(step);
    for (let node = 0; node < width; node++) {
      blame[node] += single(size * weights[row + node]);
      weights[row + node] += single(size * activity[node]);
    }
    weights[rowCount(this.shape) * width + output] += size;
  }

  /** Passes what `nudgeOutput` noted back to the inputs' weights. */
  nudgeHidden(): void {
    const { weights, activity, blame, width } = this;
    for (let node = 0; node < width; node++)
      blame[node] *= single(1 - single(activity[node] * activity[node]));
    for (let input = 0; input < this.inputCount; input++) {
      const row = this.inputRows[input];
      const value = this.inputValues[input];
      for (let node = 0; node < width; node++) weights[row + node] += single(value * blame[node]);
    }
    blame.fill(0);
  }
}
