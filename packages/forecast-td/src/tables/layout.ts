import { type GeneralGame, InputError } from '@x/core';

const MAX_WEIGHTS = 16_000_000;
/** A table with more scales would blend too many of its weights at each look. */
const MAX_SCALES = 3;

/** A quantity, and the values at which tables hold weights for it. Between two of them, both weights count. */
export interface Scale {
  /** An index into the board's counters, and after those into the tallies. */
  amount: number;
  knots: number[];
}

/** A weight for each seat, for everything that some cells and quantities can show. */
export interface Table {
  /** The lists of cells that read it: one, or its mirror images, or every place where a shape fits. */
  places: number[][];
  /** For each cell of a place, its index in `alphabets`. */
  alphabets: number[];
  scales: Scale[];
}

/** What the tables of a game with chance, or with other than two seats, look at. */
export interface GeneralLayout {
  /** Each gives the class of every state, and last the class of a cell that chance has yet to decide. */
  alphabets: number[][];
  tables: Table[];
  /** Each seat to move has its own set of tables. Otherwise all read one set, from the mover's side. */
  byTurn: boolean;
  /** For each state, the tally that counts it, or -1. Quantities are then each tally's lead, and their sum. */
  tallies?: number[];
  /** Where a lone seat's score builds up in plain sight, exactly or roughly: by this factor of a counter, or with -1 of the cells' sum. */
  running?: { counter: number; factor: number };
  /** That score never falls. Tables that thought so would have their seat end the game, and never learn better. */
  onlyRises?: boolean;
  /** If the tables judge the board between a move and its chance: what a cell reads as while it is undecided. */
  undecided?: number[];
}

export interface GeneralModel {
  layout: GeneralLayout;
  /** Set by set, table by table, entry by entry, and then seat by seat from the mover on. */
  weights: Float32Array;
}

/** With two seats, one's chance gives the other's. */
export const outputsOf = (seats: number): number => (seats > 2 ? seats : 1);
export const classCount = (alphabet: readonly number[]): number => Math.max(...alphabet) + 1;
export const tallyCount = ({ tallies }: Pick<GeneralLayout, 'tallies'>): number =>
  tallies ? classCount(tallies) + 1 : 0;

export const entriesIn = ({ alphabets }: Pick<GeneralLayout, 'alphabets'>, table: Table): number =>
  table.alphabets.reduce((size, index) => size * classCount(alphabets[index]), 1) *
  table.scales.reduce((size, { knots }) => size * knots.length, 1);

export const weightCount = (seats: number, layout: GeneralLayout): number =>
  layout.tables.reduce((sum, table) => sum + entriesIn(layout, table), 0) *
  outputsOf(seats) *
  (layout.byTurn ? seats : 1);

function fits({ board }: GeneralGame, layout: GeneralLayout): boolean {
  const [cells, states, counters] = [
    board.coordinates.length,
    board.states.length,
    board.counters?.length ?? 0,
  ];
  const { alphabets, tables, byTurn, tallies, running, undecided } = layout;
  const isScale = ({ amount, knots }: Scale): boolean =>
    amount < counters + tallyCount(layout) &&
    knots.length > 1 &&
    knots.every((knot, at) => !(knots[at - 1] >= knot));
  const isTable = (table: Table): boolean =>
    table.alphabets.every((index) => index < alphabets.length) &&
    table.places.every(
      (place) => place.length === table.alphabets.length && place.every((cell) => cell < cells),
    ) &&
    table.scales.length <= MAX_SCALES &&
    table.scales.every(isScale);
  return (
    [...alphabets, ...(tallies ? [tallies] : [])].every(({ length }) => length === states + 1) &&
    (!undecided || (undecided.length === cells && undecided.every((state) => state <= states))) &&
    (!running || running.counter < counters) &&
    (byTurn || board.views !== undefined) &&
    tables.every(isTable)
  );
}

/** Tables that know nothing yet. Refuses a layout that does not fit the game, or that passes the limit. */
export function emptyGeneralModel(game: GeneralGame, layout: GeneralLayout): GeneralModel {
  if (!fits(game, layout)) throw new InputError(`the tables do not fit the board of ${game.name}`);
  const count = weightCount(game.sides.length, layout);
  if (count > MAX_WEIGHTS)
    throw new InputError(`the tables would hold ${count} weights; the limit is ${MAX_WEIGHTS}`);
  return { layout, weights: new Float32Array(count) };
}
