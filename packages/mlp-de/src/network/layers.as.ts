// The twin of plain-layers.ts, sixteen hidden nodes at a time.
import { floatAt, setFloat } from '@x/core/assembly/words.as';

export let inputCount = 0;
export let outputCount = 0;
let rowBytes: usize = 0;
let weights: usize = 0;
let activity: usize = 0;
let blame: usize = 0;
/** Pairs of a row's offset and its input's value. */
let active: usize = 0;
let activeEnd: usize = 0;

export function layerBytes(inputs: i32, hidden: i32): i32 {
  return 8 * (hidden + inputs + 2);
}

export function initLayers(heap: usize, inputs: i32, hidden: i32, outputs: i32): void {
  inputCount = inputs;
  outputCount = outputs;
  rowBytes = 4 * hidden;
  activity = heap;
  blame = activity + rowBytes;
  active = blame + rowBytes;
}

export function useWeights(address: usize): void {
  weights = address;
}

export function clearInputs(): void {
  activeEnd = active;
  addInput(inputCount, 1);
}

export function addInput(input: i32, value: f32): void {
  store<u32>(activeEnd, input * rowBytes);
  store<f32>(activeEnd, value, 4);
  activeEnd += 8;
}

export function addProduct(sum: v128, left: v128, right: v128): v128 {
  return f32x4.add(sum, f32x4.mul(left, right));
}

export function tanh4(values: v128): v128 {
  const x = f32x4.pmax(f32x4.pmin(values, f32x4.splat(4.97)), f32x4.splat(-4.97));
  const square = f32x4.mul(x, x);
  const above = addProduct(
    f32x4.splat(135135),
    square,
    addProduct(f32x4.splat(17325), square, f32x4.add(square, f32x4.splat(378))),
  );
  const inner = addProduct(
    f32x4.splat(62370),
    square,
    addProduct(f32x4.splat(3150), square, f32x4.splat(28)),
  );
  return f32x4.div(f32x4.mul(x, above), addProduct(f32x4.splat(135135), square, inner));
}

export function tanh(value: f32): f32 {
  return f32x4.extract_lane(tanh4(f32x4.splat(value)), 0);
}

export function activate(): void {
  const first = active;
  const end = activeEnd;
  const nodes = activity;
  const width = rowBytes;
  for (let block: usize = 0; block < width; block += 64) {
    const column = weights + block;
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let input = first; input < end; input += 8) {
      const at = column + load<u32>(input);
      const value = v128.load32_splat(input, 4);
      a = addProduct(a, value, v128.load(at));
      b = addProduct(b, value, v128.load(at, 16));
      c = addProduct(c, value, v128.load(at, 32));
      d = addProduct(d, value, v128.load(at, 48));
    }
    v128.store(nodes + block, a);
    v128.store(nodes + block, b, 16);
    v128.store(nodes + block, c, 32);
    v128.store(nodes + block, d, 48);
  }
  for (let at = nodes; at < nodes + width; at += 16) v128.store(at, inline.always(tanh4(v128.load(at))));
}

function outputRow(output: i32): usize {
  return weights + (inputCount + 1 + output) * rowBytes;
}

export function sum(output: i32): f32 {
  let row = outputRow(output);
  let sums = f32x4.splat(0);
  for (let at = activity, end = at + rowBytes; at < end; at += 64, row += 64) {
    sums = addProduct(sums, v128.load(at), v128.load(row));
    sums = addProduct(sums, v128.load(at, 16), v128.load(row, 16));
    sums = addProduct(sums, v128.load(at, 32), v128.load(row, 32));
    sums = addProduct(sums, v128.load(at, 48), v128.load(row, 48));
  }
  const low = f32x4.extract_lane(sums, 0) + f32x4.extract_lane(sums, 1);
  const high = f32x4.extract_lane(sums, 2) + f32x4.extract_lane(sums, 3);
  return low + high + floatAt(outputRow(outputCount), output);
}

function addScaledRow(target: usize, source: usize, factor: v128): void {
  for (const end = source + rowBytes; source < end; source += 64, target += 64) {
    v128.store(target, addProduct(v128.load(target), factor, v128.load(source)));
    v128.store(target, addProduct(v128.load(target, 16), factor, v128.load(source, 16)), 16);
    v128.store(target, addProduct(v128.load(target, 32), factor, v128.load(source, 32)), 32);
    v128.store(target, addProduct(v128.load(target, 48), factor, v128.load(source, 48)), 48);
  }
}

export function nudgeOutput(output: i32, step: f64): void {
  const size = f32(step);
  inline.always(addScaledRow(blame, outputRow(output), f32x4.splat(size)));
  inline.always(addScaledRow(outputRow(output), activity, f32x4.splat(size)));
  setFloat(outputRow(outputCount), output, floatAt(outputRow(outputCount), output) + size);
}

export function nudgeHidden(): void {
  for (let offset: usize = 0; offset < rowBytes; offset += 16) {
    const nodes = v128.load(activity + offset);
    const slope = f32x4.sub(f32x4.splat(1), f32x4.mul(nodes, nodes));
    v128.store(blame + offset, f32x4.mul(v128.load(blame + offset), slope));
  }
  for (let input = active; input < activeEnd; input += 8) {
    inline.always(addScaledRow(weights + load<u32>(input), blame, v128.load32_splat(input, 4)));
  }
  for (let offset: usize = 0; offset < rowBytes; offset += 16) v128.store(blame + offset, f32x4.splat(0));
}
