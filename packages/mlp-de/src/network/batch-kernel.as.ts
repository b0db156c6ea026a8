// The forward pass for four examples at a time, so that each weight is loaded once for all four.
// Every sum is taken in the order of layers.as.ts, which gives the same bits.
import { addProduct, tanh4 } from './layers.as';

/** The activity of four examples lies interleaved: four nodes of the first, the same of the second, and so on. */
function activateFour(
  weights: usize,
  rowBytes: usize,
  values: usize,
  inputBytes: usize,
  activity: usize,
): void {
  const biases = weights + (inputBytes >> 2) * rowBytes;
  const second = inputBytes;
  const third = 2 * inputBytes;
  const fourth = 3 * inputBytes;
  for (let column: usize = 0; column < rowBytes; column += 32) {
    let a0 = f32x4.add(f32x4.splat(0), v128.load(biases + column));
    let a1 = f32x4.add(f32x4.splat(0), v128.load(biases + column, 16));
    let b0 = a0,
      b1 = a1,
      c0 = a0,
      c1 = a1,
      d0 = a0,
      d1 = a1;
    let at = weights + column;
    let input = values;
    do {
      const low = v128.load(at);
      const high = v128.load(at, 16);
      let value = v128.load32_splat(input);
      a0 = addProduct(a0, value, low);
      a1 = addProduct(a1, value, high);
      value = v128.load32_splat(input + second);
      b0 = addProduct(b0, value, low);
      b1 = addProduct(b1, value, high);
      value = v128.load32_splat(input + third);
      c0 = addProduct(c0, value, low);
      c1 = addProduct(c1, value, high);
      value = v128.load32_splat(input + fourth);
      d0 = addProduct(d0, value, low);
      d1 = addProduct(d1, value, high);
      at += rowBytes;
      input += 4;
    } while (at < biases);
    inline.always(storeFour(activity + 4 * column, a0, b0, c0, d0));
    inline.always(storeFour(activity + 4 * column + 64, a1, b1, c1, d1));
  }
  squash(activity, 4 * rowBytes);
}

function storeFour(at: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(at, a);
  v128.store(at, b, 16);
  v128.store(at, c, 32);
  v128.store(at, d, 48);
}

function squash(start: usize, bytes: usize): void {
  for (let at = start; at < start + bytes; at += 16) v128.store(at, inline.always(tanh4(v128.load(at))));
}

/** The sums of neighbouring lanes: two from `left`, then two from `right`. */
function addPairs(left: v128, right: v128): v128 {
  return f32x4.add(v128.shuffle<f32>(left, right, 0, 2, 4, 6), v128.shuffle<f32>(left, right, 1, 3, 5, 7));
}

/** Writes one output's sum for each of the four examples. */
function storeSums(at: usize, outputBytes: usize, bias: usize, a: v128, b: v128, c: v128, d: v128): void {
  const sums = f32x4.add(addPairs(addPairs(a, b), addPairs(c, d)), v128.load32_splat(bias));
  v128.store32_lane(at, sums, 0);
  v128.store32_lane(at + outputBytes, sums, 1);
  v128.store32_lane(at + 2 * outputBytes, sums, 2);
  v128.store32_lane(at + 3 * outputBytes, sums, 3);
}

function sumFour(rows: usize, rowBytes: usize, activity: usize, results: usize, outputBytes: usize): void {
  const biases = rows + (outputBytes >> 2) * rowBytes;
  const end = activity + 4 * rowBytes;
  // Two outputs at a time. An odd one out is paired with itself.
  for (let first: usize = 0; first < outputBytes; first += 8) {
    const second = min(first + 4, outputBytes - 4);
    const gap = ((second - first) >> 2) * rowBytes;
    let a0 = f32x4.splat(0);
    let a1 = a0,
      b0 = a0,
      b1 = a0,
      c0 = a0,
      c1 = a0,
      d0 = a0,
      d1 = a0;
    let row = rows + (first >> 2) * rowBytes;
    let at = activity;
    do {
      const one = v128.load(row);
      const other = v128.load(row + gap);
      let nodes = v128.load(at);
      a0 = addProduct(a0, nodes, one);
      a1 = addProduct(a1, nodes, other);
      nodes = v128.load(at, 16);
      b0 = addProduct(b0, nodes, one);
      b1 = addProduct(b1, nodes, other);
      nodes = v128.load(at, 32);
      c0 = addProduct(c0, nodes, one);
      c1 = addProduct(c1, nodes, other);
      nodes = v128.load(at, 48);
      d0 = addProduct(d0, nodes, one);
      d1 = addProduct(d1, nodes, other);
      at += 64;
      row += 16;
    } while (at < end);
    inline.always(storeSums(results + first, outputBytes, biases + first, a0, b0, c0, d0));
    inline.always(storeSums(results + second, outputBytes, biases + second, a1, b1, c1, d1));
  }
}

function areFinite(start: usize, bytes: usize): bool {
  let faults = f32x4.splat(0);
  for (let at = start; at < start + bytes; at += 16)
    faults = v128.or(faults, f32x4.sub(v128.load(at), v128.load(at)));
  return !v128.any_true(faults);
}

/** `count` is a multiple of four. It does nothing, and says so, if an input is not finite. */
export function forwardBatch(
  weights: usize,
  inputs: i32,
  hidden: i32,
  outputs: i32,
  values: usize,
  count: i32,
  activity: usize,
  results: usize,
): bool {
  if (!areFinite(values, 4 * inputs * count)) return false;
  const outputRows = weights + 4 * hidden * (inputs + 1);
  for (let example = 0; example < count; example += 4) {
    activateFour(weights, 4 * hidden, values + 4 * inputs * example, 4 * inputs, activity);
    sumFour(outputRows, 4 * hidden, activity, results + 4 * outputs * example, 4 * outputs);
  }
  squash(results, 4 * outputs * count);
  return true;
}
