import { type Game, identity, type Position } from '@x/core';
import { WEIGHT_SCALE } from './constants';
import type { TupleModel } from './layout';
import { compileLookups, Indexes } from './lookups';

const PATTERN_COUNT = 4;
const MIN_SIGHTINGS = 3;

export interface Pattern {
  cells: number[];
  states: number[];
  /** The side to move where it was seen, and what it adds to that side's value. */
  turn: number;
  weight: number;
}

export interface Explanation {
  /**
   * For each cell, the mean worth of owning what stands there. Where the game has no way to swap
   * sides, how much the value changes when the cell takes its state from another position.
   */
  cellWorth: number[];
  isOwnership: boolean;
  /** The best and then the worst for the side to move, one for each tuple at most. */
  patterns: Pattern[];
}

/** What the tables have learned, as seen in some unfinished positions. */
export function explainTuples(
  { board }: Game,
  { layout, weights }: TupleModel,
  positions: readonly Position[],
): Explanation {
  const lookups = compileLookups(board, layout);
  const indexes = new Indexes(lookups);
  const samples = positions.map((position) => ({ cells: position.cells().slice(), turn: position.turn() }));
  function entriesOf(cells: Uint8Array, turn: number): number[] {
    const set = indexes.refresh(cells, turn);
    return identity(lookups.count).map(
      (lookup) => set + lookups.tableStarts[lookup] + indexes.current[lookup],
    );
  }
  const valueOf = (cells: Uint8Array, turn: number): number =>
    entriesOf(cells, turn).reduce((sum, entry) => sum + weights[entry], 0) / WEIGHT_SCALE;
  const values = samples.map(({ cells, turn }) => valueOf(cells, turn));

  function worthOf(cell: number): number {
    const changes = samples.flatMap(({ cells, turn }, index) => {
      const { owner } = board.states[cells[cell]];
      const other = board.swap
        ? board.swap.states[cells[cell]]
        : samples[(index + (samples.length >> 1)) % samples.length].cells[cell];
      if (other === cells[cell]) return [];
      const drop = values[index] - valueOf(cells.with(cell, other), turn);
      return board.swap ? ((owner === turn ? 1 : -1) * drop) / 2 : Math.abs(drop);
    });
    return changes.reduce((sum, change) => sum + change, 0) / (changes.length || 1);
  }

  const sightings = new Map<number, Pattern & { tuple: number; count: number }>();
  for (const { cells, turn } of samples) {
    entriesOf(cells, turn).forEach((entry, lookup) => {
      const tuple = Math.floor(lookup / board.symmetries.length);
      const symmetry = board.symmetries[lookup % board.symmetries.length];
      const shown = layout.tuples[tuple].cells.map((cell) =>
        turn === 1 && board.swap ? board.swap.cells[symmetry[cell]] : symmetry[cell],
      );
      const first = {
        tuple,
        count: 0,
        cells: shown,
        states: shown.map((cell) => cells[cell]),
        turn,
        weight: weights[entry] / WEIGHT_SCALE,
      };
      const sighting = sightings.get(entry) ?? first;
      sighting.count++;
      if (!layout.tuples[tuple].tally && shown.every((cell) => board.coordinates[cell]))
        sightings.set(entry, sighting);
    });
  }
  const strongest = (sign: number): Pattern[] => {
    const ranked = [...sightings.values()]
      .filter(({ count }) => count >= MIN_SIGHTINGS)
      .sort((a, b) => sign * (b.weight - a.weight));
    const tuples = [...new Set(ranked.map(({ tuple }) => tuple))].slice(0, PATTERN_COUNT);
    return tuples.map((wanted) => ranked.find(({ tuple }) => tuple === wanted) as Pattern);
  };
  return {
    cellWorth: identity(board.coordinates.length).map(worthOf),
    isOwnership: board.swap !== undefined,
    patterns: [...strongest(1), ...strongest(-1)],
  };
}
