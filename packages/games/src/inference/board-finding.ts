import { identity, InputError } from '@x/core';
import { findGauges, type Gauges } from './counters';
import { best, child, type Field } from './field';
import { recognise } from './fields';
import { type Geometry, geometriesOf } from './geometry';
import { findLayers, givenLayers, type Layers } from './layers';
import { type Meaning, meaningOf } from './meaning';
import { type Claim, Mirror } from './mirror';
import { Observation } from './observation';
import { type Partners, partnersOf } from './partners';
import { MAX_SQUARES } from './places';
import type { Samples } from './samples';
import { startShifter } from './starts';
import { findGenerators, findSwap, groupOf, Referee } from './symmetries';
import { trafficOf } from './traffic';
import { Work } from './work';

const BUDGET = { probes: 8000, symmetries: 36_000, swap: 18_000 };

export interface Proven extends Claim {
  partners: Partners;
}

/** All that was found out about the board, over every place that might have been a square. */
export interface Findings extends Gauges {
  board: Layers;
  meaning: Meaning;
  geometry: Geometry;
  isPlacement: boolean;
  generators: Proven[];
  swap?: Proven;
}

/** The board and the fields beside it, in the user's own `cells` if there are any. */
function split(stateFields: Field[], samples: Samples, work: Work): { board?: Layers; rest: Field[] } {
  const { game, frames, steps } = samples;
  const context = { seats: game.seats, steps };
  const cells = { name: 'cells', path: [], values: frames.map(({ view }) => view) };
  const length = (cells.values[0] as unknown[])?.length;
  if (game.cells && length > MAX_SQUARES)
    throw new InputError(
      `cells gives ${length} cells, where learners take up to ${MAX_SQUARES}: leave some out of it, or use a smaller board`,
    );
  if (game.cells && game.grid && !Array.isArray((cells.values[0] as unknown[])[0])) {
    const count = Math.min(game.grid.rows * game.grid.cols, length);
    const rest = identity(length)
      .slice(count)
      .flatMap((index) => recognise(child(cells, index), context));
    return { board: givenLayers({ ...cells, kind: 'table' }, count, samples, work), rest };
  }
  const fields = game.cells ? recognise(cells, context) : stateFields;
  const board = findLayers(fields, samples, work);
  const isPlaced = (field: Field): boolean =>
    !!board &&
    (board.layers.some((layer) => layer.field === field) ||
      board.leftOut.some(({ name }) => name === field.name));
  return { board, rest: fields.filter((field) => !isPlaced(field)) };
}

/** `stateFields` are those of the state as it is written. */
export function findBoard(stateFields: Field[], samples: Samples): Findings {
  const { seats } = samples.game;
  const probes = new Work(BUDGET.probes);
  const {
    board = { layers: [], places: [], seen: new Observation([], samples), isDense: true, leftOut: [] },
    rest,
  } = split(stateFields, samples, probes);
  const meaning = meaningOf(board.seen);
  const traffic = trafficOf(board.seen, meaning);
  const { isPlacement } = traffic;
  const counters = findGauges(rest, samples, probes, isPlacement);
  const flat = (fields: Field[]): Field[] =>
    fields.flatMap((field) =>
      field.parts && !board.layers.some((layer) => layer.field === field) ? flat(field.parts()) : [field],
    );
  const mirror = new Mirror(board.seen, meaning, startShifter(flat(stateFields), samples));
  const refereeWith = (budget: number): Referee =>
    new Referee(board.seen, mirror, isPlacement, new Work(budget));
  const referee = refereeWith(BUDGET.symmetries);
  const proven = (claim: Claim): Proven => ({
    ...claim,
    partners: partnersOf(claim, counters.gauges, seats),
  });
  // A cell with no image is given up for the symmetry, unless the game cannot be told without it.
  const accept = (claim: Claim): boolean =>
    proven(claim).partners.cells.every(
      (to, cell) => to >= 0 || !(counters.gauges[cell].isVital || counters.gauges[cell].isLasting),
    );

  const geometries = traffic.games.some(Boolean)
    ? geometriesOf(board, traffic, meaning.empty)
    : [{ rows: 0, cols: 0, at: board.places.map(() => null) }];
  const options = geometries.map((geometry) => {
    const generators = geometry.rows > 0 ? findGenerators(geometry, referee, accept) : [];
    return {
      geometry,
      generators,
      order: groupOf(
        generators.map(({ squares }) => squares),
        board.places.length,
      ).length,
    };
  });
  // Any fold is symmetric under a half turn if the row is under reversal, which therefore proves no fold.
  const { order: rowOrder } = options[options.length - 1];
  const { geometry, generators } =
    best(
      options.filter((option) => !option.geometry.isGuess || option.order > rowOrder),
      ({ order }) => order,
    ) ?? options[0];
  const swap = findSwap(geometry, seats, refereeWith(BUDGET.swap), accept);
  return {
    ...counters,
    board,
    meaning,
    geometry,
    isPlacement,
    generators: generators.map(proven),
    swap: swap && proven(swap),
  };
}
