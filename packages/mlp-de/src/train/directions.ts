// Games say too little to guide thousands of weights at once, so evolution moves them along a few dozen directions.
import { type Board, type Game, identity } from '@x/core';
import type { Perceptron } from '../network/perceptron';
import { type Encoding, wire } from '../player/encoding';

/** Changes many weights together. */
export type Direction = (weights: Float32Array, step: number) => void;

/** Each cell with those around it, itself included. */
function neighbourhoods({ coordinates, neighbours }: Board): number[][] {
  const cells = identity(coordinates.length);
  return coordinates.map((square, cell) => {
    if (neighbours?.[cell]) return [cell, ...neighbours[cell]];
    return cells.filter((other) => {
      const at = coordinates[other];
      return square && at && Math.abs(at.row - square.row) <= 1 && Math.abs(at.col - square.col) <= 1;
    });
  });
}

/**
 * How much say each hidden node has, and what a piece of each kind is worth on each square. If the network scores
 * squares, the second are instead what each square is worth, and what a piece on or beside it adds. Mirror images
 * move together.
 */
export function directionsOf(game: Game, encoding: Encoding, network: Perceptron): Direction[] {
  const { board } = game;
  const { inputs, hidden, outputs, weights: base } = network;
  const { inputsPerCell, firstOpenInput, outputOf } = wire(game, encoding);
  const images = board.symmetries.slice(0, encoding.symmetry ? undefined : 1);
  const rowOf = (output: number): number => (inputs + 1 + output) * hidden;
  const sizes = identity(outputs).map((output) =>
    base.subarray(rowOf(output), rowOf(output + 1)).reduce((sum, weight) => sum + weight * weight, 0),
  );

  const groups = new Map<string, Direction[]>();
  const add = (name: string, part: Direction): unknown =>
    groups.get(name)?.push(part) ?? groups.set(name, [part]);
  /** Feeding each hidden node by its say in an output adds to that output, whatever else the node sees. */
  const link =
    (input: number, output: number): Direction =>
    (weights, step) => {
      const [gain, row] = [step / (sizes[output] || 1), rowOf(output)];
      for (let node = 0; node < hidden; node++) weights[input * hidden + node] += gain * base[row + node];
    };
  const offsetOf = (from: number, to: number): string => {
    const [a, b] = [board.coordinates[from], board.coordinates[to]];
    return a && b ? `${b.row - a.row},${b.col - a.col}` : '';
  };

  for (const node of identity(hidden)) {
    add(`node ${node}`, (weights, step) => {
      for (let at = rowOf(0) + node; at < rowOf(outputs); at += hidden) weights[at] += step * base[at];
    });
  }
  neighbourhoods(board).forEach((around, cell) => {
    const square = Math.min(...images.map((image) => image[cell]));
    if (outputOf.length === 0) {
      for (const kind of identity(inputsPerCell))
        add(`${kind} on ${square}`, link(cell * inputsPerCell + kind, 0));
      if (firstOpenInput > 0) add(`open ${square}`, link(firstOpenInput + cell, 0));
      return;
    }
    add(`square ${square}`, (weights, step) => void (weights[rowOf(outputs) + cell] += step));
    for (const other of around) {
      const [offset] = images.map((image) => offsetOf(image[cell], image[other])).sort();
      for (const kind of identity(inputsPerCell))
        add(`${kind} at ${offset}`, link(other * inputsPerCell + kind, cell));
    }
  });
  return [...groups.values()].map((parts) => (weights, step) => parts.forEach((part) => part(weights, step)));
}

export function movedAlong(
  network: Perceptron,
  directions: readonly Direction[],
  steps: readonly number[],
): Perceptron {
  const weights = network.weights.slice();
  steps.forEach((step, index) => directions[index](weights, step));
  return { ...network, weights };
}
