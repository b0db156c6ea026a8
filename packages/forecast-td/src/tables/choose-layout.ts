import { type Board, type GeneralGame, identity, InputError } from '@x/core';
import { classify, pairsOf, withoutImages } from '@x/feature-td/internal';
import { type Frame, frameOf, type Seen, squaresOf, watch } from './frame';
import { type GeneralLayout, type Table, weightCount } from './layout';
import { counterTables, type Quantity, scaleOf, tallyTables } from './scales';
import { MAX_PAIRED_CELLS, shapesOn } from './shapes';
import type { Endings } from './survey';

/** Rules in JavaScript play few games, which could not fill larger tables. A lone seat's score teaches more than a win. */
const [MAX_ENTRIES_ALONE, MAX_ENTRIES] = [120_000, 7000];
/** A counter with more values than this is read only as a quantity. */
const MAX_EXACT_VALUES = 32;
/** Past so many, pairing each cell off the board with each square, or each counter, would cost more than it tells. */
const [MAX_WITH_SQUARES, MAX_WITH_COUNTERS] = [256, 64];

const varies = ({ values }: Quantity): boolean => values[0] < values[values.length - 1];

/** How often each state stands on a square. One that stands on no other cell counts, even if only good play will show it. */
function frequenciesOnSquares(board: Board, counts: number[][]): number[] {
  const squares = squaresOf(board);
  const offBoard = counts.filter((_, cell) => !squares.includes(cell));
  const states = identity(board.states.length + 1);
  const firstOffBoard =
    states.find((state) => offBoard.some((seen) => seen[state] > 0)) ?? board.states.length;
  return states.map((state) =>
    squares.reduce((sum, cell) => sum + counts[cell][state], Number(state < firstOffBoard)),
  );
}

/** `ignored` is a cell that no table reads. */
function chooseTables(
  board: Board,
  frame: Frame,
  { counts, quantities }: Seen,
  ignored: number | undefined,
  maxEntries: number,
): GeneralLayout {
  const { counters = [], states } = board;
  const valuesOn = (cell: number): number => (cell === ignored ? 0 : counts[cell].filter(Boolean).length);
  const squares = squaresOf(board).filter((cell) => valuesOn(cell) > 1);
  const others = identity(counts.length).filter(
    (cell) =>
      !squares.includes(cell) &&
      valuesOn(cell) > 1 &&
      !(counters.includes(cell) && valuesOn(cell) > MAX_EXACT_VALUES),
  );
  const flags = others.filter((cell) => !counters.includes(cell));
  const amounts = quantities.slice(0, counters.length).filter((quantity) => {
    const cell = counters[quantity.amount];
    return varies(quantity) && cell !== ignored && counts[cell][states.length] === 0;
  });
  const tallies = quantities.slice(counters.length);
  const onSquares = frequenciesOnSquares(board, counts);

  const alphabets: number[][] = [];
  const withUndecided = { ...board, states: [...states, { name: '?', owner: null, value: 0 }] };
  const known = new Map<string, number>();
  function alphabetOf(cell: number, length: number): number {
    const key = `${squares.includes(cell) ? 'square' : cell} ${length}`;
    if (known.has(key)) return known.get(key) as number;
    let limit = 1;
    while ((limit + 1) ** length <= maxEntries) limit++;
    const classes = classify(withUndecided, squares.includes(cell) ? onSquares : counts[cell], limit);
    const same = alphabets.findIndex((other) => `${other}` === `${classes}`);
    return known.set(key, same >= 0 ? same : alphabets.push(classes) - 1).get(key) as number;
  }
  function tableOf(cells: number[]): Table {
    const images = board.symmetries.map((symmetry) => cells.map((cell) => symmetry[cell]));
    return {
      places: [...new Map(images.map((place) => [`${place}`, place])).values()],
      alphabets: cells.map((cell) => alphabetOf(cell, cells.length)),
      scales: [],
    };
  }

  const shapes = [
    ...shapesOn(board, squares, onSquares.filter(Boolean).length),
    ...others.map((cell) => [cell]),
    ...(others.length <= MAX_PAIRED_CELLS ? pairsOf(others) : []),
    ...(others.length * squares.length <= MAX_WITH_SQUARES ? others : []).flatMap((other) =>
      squares.map((cell) => [cell, other]),
    ),
  ];
  const crossed =
    [flags, [...flags, ...squares]].findLast(({ length }) => length * amounts.length <= MAX_WITH_COUNTERS) ??
    [];
  const tables = [
    tableOf([]),
    ...withoutImages(board, shapes).map(tableOf),
    ...counterTables(amounts),
    ...crossed.flatMap((cell) =>
      amounts.map((amount) => ({ ...tableOf([cell]), scales: [scaleOf(amount, 8)] })),
    ),
    ...tallyTables(tallies.slice(0, -1).filter(varies), tallies.slice(-1).find(varies)),
  ];
  return { ...frame, alphabets, tables };
}

/** Tables for any game, from its board and from what random play shows of it. */
export function chooseGeneralLayout(game: GeneralGame, endings: Endings, maxWeights: number): GeneralLayout {
  const { board, sides } = game;
  const frame = frameOf(game, endings);
  const seen = watch(game, frame);
  // Beside a board, the score only shows what is past. With no board it may be what is at stake.
  const isPast = endings.isScoreShown && squaresOf(board).length > 0;
  const ignored = isPast ? board.counters?.[frame.running?.counter ?? -1] : undefined;
  for (
    let maxEntries = sides.length > 1 ? MAX_ENTRIES : MAX_ENTRIES_ALONE;
    maxEntries >= 16;
    maxEntries >>= 1
  ) {
    const layout = chooseTables(board, frame, seen, ignored, maxEntries);
    if (layout.tables.length === 1) break;
    if (weightCount(sides.length, layout) <= maxWeights) return layout;
  }
  throw new InputError(`no tables for ${game.name} fit in ${maxWeights} weights, or its cells never change`);
}
