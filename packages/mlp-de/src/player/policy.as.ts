// The twin of plain-policy.ts.
import { cells, moves, play, turn, undo } from '@x/core/assembly/rules.as';
import { floatAt, wordAt } from '@x/core/assembly/words.as';
import {
  activate,
  addInput,
  clearInputs,
  inputCount,
  nudgeHidden,
  nudgeOutput,
  sum,
  tanh,
} from '../network/layers.as';
import { TARGET } from './constants';

export let list: usize = 0;
export let count = 0;
export let imageCount = 0;
let scores: usize = 0;
let mover = 0;
let cellCount = 0;
let stateCount = 0;
let moveRange = 0;
let secondSign = 0;
let inputOf: usize = 0;
let valueOf: usize = 0;
let outputOf: usize = 0;
let openInputOf: usize = 0;
let replies: usize = 0;

export function initBoard(cellTotal: i32, states: i32, range: i32, moveList: usize, moveScores: usize): void {
  cellCount = cellTotal;
  stateCount = states;
  moveRange = range;
  list = moveList;
  scores = moveScores;
}

/** `outputs` is 0 when the network scores positions. */
export function initWiring(images: i32, sign: i32, inputs: usize, values: usize, outputs: usize): void {
  imageCount = images;
  secondSign = sign;
  inputOf = inputs;
  valueOf = values;
  outputOf = outputs;
}

export function initOpenSquares(inputs: usize, moveList: usize): void {
  openInputOf = inputs;
  replies = moveList;
}

function scoreAt(index: i32): f64 {
  return load<f64>(scores + 8 * index);
}

function setScore(index: i32, score: f64): void {
  store<f64>(scores + 8 * index, score);
}

function sign(): f64 {
  return mover ? secondSign : 1;
}

function show(image: i32, movesAgain: bool): void {
  const rowBytes = 4 * stateCount;
  const values = valueOf + mover * rowBytes;
  let row = inputOf + (mover * imageCount + image) * cellCount * rowBytes;
  clearInputs();
  for (let cell = cells(), end = cell + cellCount; cell < end; cell++, row += rowBytes) {
    const state = i32(load<u8>(cell));
    if (floatAt(values, state) != 0) inline.always(addInput(wordAt(row, state), floatAt(values, state)));
  }
  for (let reply = 0, total = openInputOf ? moves(replies) : 0; reply < total; reply++) {
    const input = wordAt(openInputOf, (mover * imageCount + image) * moveRange + wordAt(replies, reply));
    if (input >= 0) addInput(input, movesAgain ? -1 : 1);
  }
  if (movesAgain) addInput(inputCount - 1, 1);
  activate();
}

function targetOutput(image: i32, index: i32): i32 {
  return wordAt(outputOf, (mover * imageCount + image) * moveRange + wordAt(list, index));
}

function outputFor(image: i32, index: i32): i32 {
  if (outputOf) {
    if (!index) show(image, false);
    return targetOutput(image, index);
  }
  play(wordAt(list, index));
  show(image, turn() == mover);
  undo();
  return 0;
}

export function listMoves(): void {
  mover = turn();
  count = moves(list);
  for (let index = 0; index < count; index++) setScore(index, 0);
}

export function addScores(image: i32): void {
  for (let index = 0; index < count; index++) {
    const output = inline.always(outputFor(image, index));
    setScore(index, scoreAt(index) + sign() * f64(inline.always(sum(output))));
  }
}

export function best(): i32 {
  let found = 0;
  for (let index = 1; index < count; index++) if (scoreAt(index) > scoreAt(found)) found = index;
  return found;
}

export function choose(): i32 {
  listMoves();
  for (let image = 0; image < imageCount && count > 1; image++) addScores(image);
  return wordAt(list, best());
}

/** A quick opinion, from one mirror image alone. */
export function chooseIn(image: i32): i32 {
  listMoves();
  if (count > 1) addScores(image);
  return wordAt(list, best());
}

function decay(exponent: f64): f64 {
  let power = max<f64>(0, 1 + exponent / 256);
  for (let squarings = 0; squarings < 8; squarings++) power *= power;
  return power;
}

export function learn(image: i32, taught: i32, rate: f64, softmax: bool): f64 {
  const highest = scoreAt(best());
  let total: f64 = 0;
  for (let index = 0; index < count; index++) {
    setScore(index, softmax ? decay(scoreAt(index) - highest) : f64(tanh(f32(scoreAt(index)))));
    total += scoreAt(index);
  }
  let squaredError: f64 = 0;
  for (let index = 0; index < count; index++) {
    const wanted: f64 = wordAt(list, index) != taught ? 0 : softmax ? 1 : TARGET;
    const actual = softmax ? scoreAt(index) / total : scoreAt(index);
    squaredError += (wanted - actual) * (wanted - actual);
    if (rate == 0) continue;
    const output = outputOf ? targetOutput(image, index) : outputFor(image, index);
    const step = sign() * rate * (wanted - actual) * (softmax ? 1 : 1 - actual * actual);
    nudgeOutput(output, step);
    if (!outputOf || index == count - 1) nudgeHidden();
  }
  return squaredError;
}
