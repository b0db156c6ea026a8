import { type Board, identity } from '@x/core';
import { classify, classLimit, stateFrequencies } from './classes';
import { MAX_ROW_ENTRIES, radixOf, tableSize, type Tuple } from './layout';
import { clippedWindows, lines, pairsOf, surroundings, withoutImages } from './shapes';

type Survey = NonNullable<Board['survey']>;

/** From the largest down, as rows and columns. */
const WINDOWS = [
  [4, 4],
  [3, 4],
  [3, 3],
  [2, 3],
  [2, 2],
  [1, 2],
];
const LINES = { shortest: 4, longest: 8 };
/** Up to this many cells, every pair of them can have a table. */
const MAX_PAIRED_CELLS = 18;
const MAX_CLASSES = { single: 64, pair: 24, besideBoard: 10 };
/** Rules in JavaScript give few games, so small windows learn first what large ones refine. */
const SMALL_TABLE = 700;
const MAX_WINDOW_TABLE = 20_000;

/** Squares share an alphabet, and each counter has its own, so each gets classes of its own from 0. */
function tupleOver(board: Board, { squares, counts }: Survey, cells: number[], limit: number): Tuple {
  const classes = board.states.map(() => 0);
  const alphabetOf = (cell: number): number => (cell < squares ? 0 : counts[cell].findIndex(Boolean));
  const firstCounter = counts[squares]?.findIndex(Boolean) ?? board.states.length;
  for (const first of new Set(cells.map(alphabetOf))) {
    const own = cells.filter((cell) => alphabetOf(cell) === first);
    const frequencies = stateFrequencies(board, counts, own);
    const end = own[0] < squares ? firstCounter : frequencies.findLastIndex(Boolean) + 1;
    classify(board, frequencies, limit).forEach(
      (found, state) => state >= first && state < end && (classes[state] = found),
    );
  }
  return { cells, classes };
}

/** The largest windows whose tables can tell every common piece apart. On a board with holes they are clipped. */
function windowsOf(board: Board, { squares }: Survey, kinds: number, maxTable: number): number[][] {
  const fits = (shapes: number[][]): boolean =>
    shapes.length > 0 && shapes.every(({ length }) => classLimit(length, maxTable) >= kinds);
  if (board.neighbours)
    return [2, 1, 0].map((reach) => surroundings(board.neighbours ?? [], reach)).find(fits) ?? [];
  const longest = identity(LINES.longest + 1).findLast(
    (length) => length === 0 || classLimit(length, maxTable) >= kinds,
  ) as number;
  const isWhole = squares === board.rows * board.cols;
  const sizes = WINDOWS.map(([rows, cols]) => [
    ...clippedWindows(board, rows, cols),
    ...(rows === cols ? [] : clippedWindows(board, cols, rows)),
  ]);
  const straight =
    isWhole && longest >= (board.rows === 1 ? 3 : LINES.shortest)
      ? lines(board, Math.min(LINES.shortest, longest), longest)
      : [];
  return [...(sizes.find(fits) ?? sizes[sizes.length - 1]), ...straight];
}

/** How many there are of each kind of piece: of each seat's alone, of both together, and of all kinds together. */
function talliesOf(board: Board, squares: number[], seen: number[]): Tuple[] {
  const tally = (...groups: number[][]): Tuple => ({
    cells: squares,
    classes: board.states.map((_, state) => 1 + groups.findIndex((group) => group.includes(state))),
    tally: true,
  });
  const ownedBy = (seat: number): number[] =>
    identity(board.states.length).filter((state) => board.states[state].owner === seat);
  const [first, second] = [ownedBy(0), ownedBy(1)];
  const kinds = first.length > 1 ? first.filter((state) => seen[state] > 0).slice(0, 8) : [];
  return [
    ...(first.length > 0 ? [tally(first, second), tally(first), tally(second)] : []),
    ...kinds.flatMap((state) => [tally([state]), tally([second[first.indexOf(state)]])]),
  ];
}

/** Tuples for a user's game, the most useful first, since a large board has room only for so many. */
export function surveyedTuples(board: Board, survey: Survey, maxTable: number): Tuple[] {
  const cells = identity(board.coordinates.length);
  const [squares, counters] = [cells.slice(0, survey.squares), cells.slice(survey.squares)];
  const over = (shapes: number[][], most: number): Tuple[] =>
    withoutImages(board, shapes).map((shape) =>
      tupleOver(board, survey, shape, Math.min(most, classLimit(shape.length, maxTable))),
    );
  const singles = (some: number[]): number[][] => some.map((cell) => [cell]);
  // Pits and scores affect each other from afar.
  const isFew = cells.length <= MAX_PAIRED_CELLS && (survey.holdsCounts || squares.length === 0);
  if (isFew) {
    const isTiny = cells.length <= 4;
    const runs =
      board.rows <= 2 && squares.length > 0
        ? lines(board, 3, 3).filter((run) => run.every((cell) => cell < squares.length))
        : [];
    return [
      ...over(singles(cells), 256),
      ...over(pairsOf(cells), isTiny ? 256 : MAX_CLASSES.pair),
      ...over(runs, 16),
      ...(isTiny && cells.length > 2 ? over([cells], 256) : []),
    ];
  }
  const seen = stateFrequencies(board, survey.counts, squares);
  const windowTable = Math.min(maxTable, MAX_WINDOW_TABLE);
  const total = seen.reduce((a, b) => a + b, 0);
  const kinds = Math.min(seen.filter((count) => count > total / 5000).length, survey.holdsCounts ? 8 : 13);
  const scales = [Math.min(windowTable, SMALL_TABLE), windowTable];
  const windows = withoutImages(
    board,
    scales.flatMap((size) => windowsOf(board, survey, kinds, size)),
  );
  const classes = new Map<number, number[]>();
  const classesFor = (limit: number): number[] =>
    classes.get(limit) ??
    (classes.set(limit, tupleOver(board, survey, squares, limit).classes).get(limit) as number[]);
  // Whatever is too rare to have been seen still gets a weight on each square.
  const firstCounter = survey.counts[squares.length]?.findIndex(Boolean) ?? board.states.length;
  const exact = board.states.map((_, state) => (state < firstCounter ? Math.min(state, maxTable - 1) : 0));
  const tuples = [
    ...(survey.holdsCounts
      ? []
      : talliesOf(board, squares, seen).filter((tuple) => tableSize(tuple) <= maxTable)),
    ...over(singles(counters), MAX_CLASSES.besideBoard * 2),
    ...(counters.length <= 8 ? over(pairsOf(counters), MAX_CLASSES.besideBoard) : []),
    ...(firstCounter > 3
      ? withoutImages(board, singles(squares)).map((shape) => ({ cells: shape, classes: exact }))
      : []),
    ...windows.map((shape) => ({ cells: shape, classes: classesFor(classLimit(shape.length, windowTable)) })),
  ];
  const room = Math.floor(
    MAX_ROW_ENTRIES / (2 * cells.length * board.states.length * board.symmetries.length),
  );
  return tuples.filter((tuple) => radixOf(tuple) > 1).slice(0, room);
}
