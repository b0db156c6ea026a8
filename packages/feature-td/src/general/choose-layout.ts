import { type Board, type GeneralGame, identity, InputError, OVER, Random, randomAgent } from '@x/core';
import { classify } from '../tuples/classes';
import { lines, pairsOf, placements, rectangle, withoutImages } from '../tuples/shapes';
import { findAfterstates } from './afterstates';
import { type GeneralLayout, type Table, weightCount } from './layout';
import { counterTables, type Quantity, scaleOf, tallyTables } from './scales';
import { Sight } from './sight';
import { type Endings, walkRandomGames } from './survey';

/** Rules in JavaScript play few games, which could not fill larger tables. */
const MAX_ENTRIES = 120_000;
const MAX_PAIRED_CELLS = 32;
const MAX_TALLIES = 8;
/** A counter with more values than this is read only as a quantity. */
const MAX_EXACT_VALUES = 32;
/** Past this many cells, each pairing with a counter would cost more than it tells. */
const MAX_CROSSINGS = 64;

type Frame = Omit<GeneralLayout, 'alphabets' | 'tables'>;

/** What the tables would see in random play: how often each cell shows each state, and each quantity's values. */
interface Seen {
  counts: number[][];
  quantities: Quantity[];
}

function watch(game: GeneralGame, frame: Frame): Seen {
  const [sight, agent, random] = [new Sight(game, frame), randomAgent(game), new Random(3)];
  const counts = game.board.coordinates.map(() => new Array<number>(game.board.states.length + 1).fill(0));
  const samples = [...sight.amounts].map((): number[] => []);
  walkRandomGames(game, (position) => {
    if (position.turn() === OVER) return;
    if (!frame.undecided) sight.look(position);
    else if (sight.lookAfter(position, agent.move(position, random))) return;
    sight.cells.forEach((state, cell) => counts[cell][state]++);
    sight.amounts.forEach((value, amount) => samples[amount].push(value));
  });
  return {
    counts,
    quantities: samples.map((values, amount) => ({ amount, values: values.sort((a, b) => a - b) })),
  };
}

const squaresOf = ({ coordinates, counters = [] }: Board): number[] =>
  identity(coordinates.length).filter((cell) => coordinates[cell] && !counters.includes(cell));

/** Pieces by their owner, where owners are known. No window can see who leads. */
function talliesOf({ board, sides }: GeneralGame): number[] | undefined {
  const owners = [...board.states.map(({ owner }): number => owner ?? -1), -1];
  return sides.length > 1 && sides.length <= MAX_TALLIES && Math.max(...owners) > 0 ? owners : undefined;
}

function frameOf(game: GeneralGame, { running }: Endings): Frame {
  const squares = squaresOf(game.board);
  const totals = game.board.states.map(() => 0);
  walkRandomGames(
    game,
    (position) =>
      position.cells().forEach((state, cell) => (totals[state] += Number(squares.includes(cell)))),
    100,
  );
  const undecided = findAfterstates(game, squares, totals.indexOf(Math.max(...totals)));
  const tallies = talliesOf(game);
  return {
    byTurn: !game.board.views,
    ...(tallies && { tallies }),
    ...(running && { running }),
    ...(undecided && { undecided }),
  };
}

function shapesOn(
  board: Board,
  squares: readonly number[],
  classes: number,
  maxEntries: number,
): number[][][] {
  const fitting = (shapes: number[][]): number[][] =>
    shapes.filter((cells) => cells.every((cell) => squares.includes(cell)));
  const windows = (rows: number, cols: number): number[][] =>
    fitting([
      ...placements(board, rectangle(rows, cols)),
      ...(rows === cols ? [] : placements(board, rectangle(cols, rows))),
    ]);
  const isSmall = squares.length <= MAX_PAIRED_CELLS;
  // Among many kinds of piece, as among tiles or counts, what lies along a diagonal says little.
  const runs = classes > 8 ? windows(1, 4) : fitting(lines(board, 3, 4));
  return [
    squares.map((cell) => [cell]),
    isSmall && classes <= 8 ? pairsOf(squares) : [],
    [...windows(2, 2), ...runs],
    isSmall && classes ** 6 <= maxEntries / 20 ? windows(2, 3) : [],
  ];
}

function chooseTables(
  game: GeneralGame,
  frame: Frame,
  { counts, quantities }: Seen,
  maxEntries: number,
): GeneralLayout {
  const { board } = game;
  const { counters = [], states } = board;
  const alphabets: number[][] = [];
  const withUndecided = { ...board, states: [...states, { name: '?', owner: null, value: 0 }] };
  function alphabetOf(frequencies: number[], length: number): number {
    let limit = 1;
    while ((limit + 1) ** length <= maxEntries) limit++;
    const classes = classify(withUndecided, frequencies, limit);
    const known = alphabets.findIndex((other) => `${other}` === `${classes}`);
    return known >= 0 ? known : alphabets.push(classes) - 1;
  }
  const valuesOn = (cell: number): number => counts[cell].filter(Boolean).length;
  const squares = squaresOf(board).filter((cell) => valuesOn(cell) > 1);
  const isRunning = (cell: number): boolean => cell === counters[frame.running?.counter ?? -1];
  const others = identity(counts.length).filter(
    (cell) =>
      !squares.includes(cell) &&
      !isRunning(cell) &&
      valuesOn(cell) > 1 &&
      !(counters.includes(cell) && valuesOn(cell) > MAX_EXACT_VALUES),
  );
  // A state that stands on no other cell belongs to the squares, even if only good play will show it there.
  const firstOffBoard = identity(states.length).find((state) =>
    counts.some((seen, cell) => seen[state] > 0 && !squaresOf(board).includes(cell)),
  );
  const onSquares = withUndecided.states.map(
    (_, state) =>
      squares.reduce((sum, cell) => sum + counts[cell][state], 0) +
      Number(state < (firstOffBoard ?? states.length)),
  );
  const tableOf = (cells: number[]): Table => ({
    places: [
      ...new Map(
        board.symmetries
          .map((symmetry) => cells.map((cell) => symmetry[cell]))
          .map((place) => [`${place}`, place]),
      ).values(),
    ],
    alphabets: cells.map((cell) =>
      alphabetOf(squares.includes(cell) ? onSquares : counts[cell], cells.length),
    ),
    scales: [],
  });

  const varies = ({ values }: Quantity): boolean => values[0] < values[values.length - 1];
  const amounts = quantities.slice(0, counters.length).filter((quantity) => {
    const cell = counters[quantity.amount];
    return varies(quantity) && !isRunning(cell) && counts[cell][states.length] === 0;
  });
  const tallies = quantities.slice(counters.length);
  const flags = others.filter((cell) => !counters.includes(cell));
  const shapes = [
    ...shapesOn(board, squares, onSquares.filter(Boolean).length, maxEntries).flat(),
    ...others.map((cell) => [cell]),
    ...(others.length <= MAX_PAIRED_CELLS ? pairsOf(others) : []),
    ...(others.length * squares.length <= 4 * MAX_CROSSINGS
      ? others.flatMap((other) => squares.map((cell) => [cell, other]))
      : []),
  ];
  const crossings =
    flags.length * amounts.length <= MAX_CROSSINGS
      ? flags.flatMap((cell) =>
          amounts.map((amount) => ({ ...tableOf([cell]), scales: [scaleOf(amount, 8)] })),
        )
      : [];
  const tables = [
    tableOf([]),
    ...withoutImages(board, shapes).map(tableOf),
    ...counterTables(amounts),
    ...crossings,
    ...tallyTables(tallies.slice(0, -1).filter(varies), tallies.slice(-1).find(varies)),
  ];
  return { ...frame, alphabets, tables };
}

/** Tables for any game, from its board and from what random play shows of it. */
export function chooseGeneralLayout(game: GeneralGame, endings: Endings, maxWeights: number): GeneralLayout {
  const frame = frameOf(game, endings);
  const seen = watch(game, frame);
  for (let maxEntries = MAX_ENTRIES; maxEntries >= 16; maxEntries = Math.floor(maxEntries / 2)) {
    const layout = chooseTables(game, frame, seen, maxEntries);
    if (layout.tables.length === 1) break;
    if (weightCount(game.sides.length, layout) <= maxWeights) return layout;
  }
  throw new InputError(`no tables for ${game.name} fit in ${maxWeights} weights, or its cells never change`);
}
