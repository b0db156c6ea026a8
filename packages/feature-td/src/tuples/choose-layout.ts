import { type Board, type Game, identity, InputError, readSettings, setting } from '@x/core';
import { classify, classLimit, stateFrequencies } from './classes';
import {
  MAX_TABLE,
  MAX_WEIGHTS,
  radixOf,
  weightCount,
  tableSize,
  type Tuple,
  type TupleLayout,
} from './layout';
import { lines, pairsOf, placements, rectangle, withoutImages } from './shapes';
import { type Survey, surveyGame } from './survey';
import { surveyedTuples } from './surveyed-layout';

export const LAYOUT_SETTINGS = {
  maxWeights: setting.integer(
    1_000_000,
    100,
    MAX_WEIGHTS,
    'The most weights in the tables; tuples shrink to fit',
  ),
};

/** From the largest down, as rows and columns. */
const WINDOWS = [
  [3, 3],
  [2, 3],
  [2, 2],
  [1, 2],
];
const LONGEST_LINE = 8;
/** Shorter lines add nothing to the windows. */
const SHORTEST_LINE = 5;
/** With fewer classes than this, a window too large to be exact sees too little. */
const MIN_CLASSES = 5;
/** Up to this many cells, every pair of them can have a table. */
const MAX_PAIRED_CELLS = 16;

/** The largest windows that tell every state apart, the next larger ones with merged states, and long lines. */
function gridShapes(board: Board, stateCount: number, maxTable: number): number[][] {
  const windowsOf = ([rows, cols]: number[]): number[][] => [
    ...placements(board, rectangle(rows, cols)),
    ...placements(board, rectangle(cols, rows)),
  ];
  const fitting = WINDOWS.filter((size) => windowsOf(size).length > 0);
  const exact = fitting.findIndex(
    ([rows, cols], index) => classLimit(rows * cols, maxTable) >= stateCount || index === fitting.length - 1,
  );
  const sizes = fitting.filter(
    ([rows, cols], index) =>
      index === exact || (index === exact - 1 && classLimit(rows * cols, maxTable) >= MIN_CLASSES),
  );
  const lineLength = identity(LONGEST_LINE + 1).findLast(
    (length) => length === 0 || classLimit(length, maxTable) >= stateCount,
  ) as number;
  return [...sizes.flatMap(windowsOf), ...(lineLength >= SHORTEST_LINE ? lines(board, 4, lineLength) : [])];
}

function chooseTuples(board: Board, { counts }: Survey, maxTable: number): Tuple[] {
  const cells = identity(board.coordinates.length);
  const [onGrid, offGrid] = [
    cells.filter((cell) => board.coordinates[cell]),
    cells.filter((cell) => !board.coordinates[cell]),
  ];
  const gridFrequencies = stateFrequencies(board, counts, onGrid);
  const stateCount = gridFrequencies.filter(Boolean).length;
  // Cells that hold counts, such as pits and scores, each have their own range and affect each other from afar.
  const isCounters = cells.length <= MAX_PAIRED_CELLS && stateCount >= MIN_CLASSES && !board.swap;
  const paired = isCounters ? cells : offGrid;
  const shapes = [
    ...gridShapes(board, stateCount, maxTable),
    ...(paired.length <= MAX_PAIRED_CELLS ? pairsOf(paired) : []),
    ...(cells.length === 1 ? cells : paired).map((cell) => [cell]),
  ];
  const tuples = withoutImages(board, shapes).map((shape): Tuple => {
    const frequencies = paired.includes(shape[0]) ? stateFrequencies(board, counts, shape) : gridFrequencies;
    return { cells: shape, classes: classify(board, frequencies, classLimit(shape.length, maxTable)) };
  });
  // No window can see that a side is nearly wiped out.
  const tally = { cells: onGrid, classes: classify(board, gridFrequencies, 3), tally: true };
  return isCounters || tableSize(tally) > maxTable ? tuples : [...tuples, tally];
}

/** Tuples for any game, from the board's geometry and from what random play shows of it. */
export function chooseLayout(game: Game, options: { maxWeights?: number } = {}): TupleLayout {
  const { maxWeights } = readSettings('layout', LAYOUT_SETTINGS, options);
  const survey = surveyGame(game);
  // Where the board fills up, who moves first decides who gets the last squares, so the sides are not alike.
  const byTurn = survey.isPlacement || !game.board.swap;
  for (let maxTable = MAX_TABLE; maxTable >= 4; maxTable = Math.floor(maxTable / 2)) {
    const { board } = game;
    const chosen = board.survey
      ? surveyedTuples(board, board.survey, maxTable)
      : chooseTuples(board, survey, maxTable);
    const tuples = chosen.filter((tuple) => radixOf(tuple) > 1);
    if (tuples.length > 0 && weightCount({ tuples, byTurn }) <= maxWeights) return { tuples, byTurn };
  }
  throw new InputError(`no tables for ${game.name} fit in ${maxWeights} weights, or its cells never change`);
}
