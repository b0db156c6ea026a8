import { InputError } from '@x/core';
import { createNeat, type Genome, type Neat, type NeatOptions, reshape } from '@x/neat';
import { ACTIVATIONS, checkShape } from './painting/painter';
import { type Shape, SQUARES } from './players/encoding';
import { ZONE } from './players/landmarks';

/** A new kind of piece starts from the pattern of one of its side, or failing that from the first. */
function outputFor(name: string, known: readonly string[]): number {
  if (known.includes(name) || name === SQUARES) return known.indexOf(name);
  const sideOf = (kind: string): string | undefined => /^(lines of )?\S+/.exec(kind)?.[0];
  const kin = known.findIndex((other) => sideOf(other) === sideOf(name));
  return name.startsWith('lines of ') ? kin : Math.max(0, kin);
}

/** A square takes after the one that lay in the same part of the old board. */
function inputFor(cell: number, from: Shape, to: Shape): number {
  const offGrid = cell - to.rows * to.cols;
  const oldCells = from.inputs.filter((name) => !name.startsWith(ZONE)).length;
  if (offGrid >= 0) return from.rows * from.cols + offGrid < oldCells ? from.rows * from.cols + offGrid : -1;
  const across = (line: number, count: number, old: number): number =>
    Math.round((line * (old - 1)) / (count - 1 || 1));
  return (
    across(Math.floor(cell / to.cols), to.rows, from.rows) * from.cols +
    across(cell % to.cols, to.cols, from.cols)
  );
}

/**
 * Moves a population to another board or game. Patterns and substrates are functions of coordinates, and
 * need no change for another size; other kinds of piece, and a direct network's cells, are matched up.
 */
export function transfer(genomes: readonly Genome[], from: Shape, to: Shape): Genome[] {
  if (from.form !== to.form)
    throw new InputError(`networks of the form ${from.form} cannot become ${to.form}`);
  const inputs = to.inputs.map((name, input) =>
    to.form === 'direct' && !name.startsWith(ZONE) ? inputFor(input, from, to) : from.inputs.indexOf(name),
  );
  const outputs = to.outputs.map((name) => outputFor(name, from.outputs));
  return genomes.map((genome) => {
    checkShape(genome, from.inputs.length, from.outputs.length);
    return reshape(genome, { inputs, outputs });
  });
}

/** NEAT as the paper sets it up: 200 networks of x, y and bias, with one connection each, Gaussian or sigmoid. */
export const createPatternNeat = (options: Partial<NeatOptions> = {}): Neat =>
  createNeat({
    inputs: 2,
    outputs: 1,
    population: 200,
    start: 'one',
    activations: ACTIVATIONS.paper,
    ...options,
  });
