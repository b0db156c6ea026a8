import { type Board, type Game, identity, type Random } from '@x/core';
import { classify, classLimit, stateFrequencies } from '../tuples/classes';
import { radixOf, type Tuple } from '../tuples/layout';
import { imagesOf } from '../tuples/lookups';
import { cellFinder, rectangle, withoutImages } from '../tuples/shapes';
import { surveyGame } from '../tuples/survey';

/** With fewer classes than this, a tuple too long to be exact sees too little. */
const MIN_CLASSES = 5;
/** On a board this small, such as one of pits, any cell may matter to any other. */
const MAX_CELLS_ALL_NEAR = 18;
const TRIES_PER_CANDIDATE = 4;

function neighboursOf(board: Board, squares: number[]): (readonly number[])[] {
  if (squares.length <= MAX_CELLS_ALL_NEAR) return board.coordinates.map(() => squares);
  if (board.neighbours) return [...board.neighbours];
  const cellAt = cellFinder(board);
  return board.coordinates.map((at) =>
    rectangle(3, 3)
      .map(([down, across]) => (at ? cellAt(at.row + down - 1, at.col + across - 1) : -1))
      .filter((cell) => squares.includes(cell)),
  );
}

/** Connected shapes that the layout lacks: blobs, winding paths, and its own tuples with some cells moved. */
export function drawCandidates(
  game: Game,
  tuples: readonly Tuple[],
  count: number,
  maxTable: number,
  random: Random,
): Tuple[] {
  const { board } = game;
  const squares = identity(board.survey?.squares ?? board.coordinates.length).filter(
    (cell) => board.coordinates[cell],
  );
  const frequencies = stateFrequencies(board, surveyGame(game).counts, squares);
  const kinds = frequencies.filter(Boolean).length;
  if (kinds < 2 || maxTable < kinds) return [];
  const longestWith = (classes: number): number =>
    identity(squares.length + 1).findLast((length) => classes ** length <= maxTable) as number;
  const [shortest, longest] = [Math.max(2, longestWith(kinds)), longestWith(Math.min(kinds, MIN_CLASSES))];
  const neighbours = neighboursOf(board, squares);
  const pick = <Item>(items: readonly Item[]): Item => items[random.below(items.length)];
  const parents = tuples.filter(
    ({ tally, cells }) => !tally && cells.length > 2 && cells.every((cell) => squares.includes(cell)),
  );

  function drawShape(kind: number): number[] {
    const length = shortest + random.below(Math.max(1, longest - shortest + 1));
    const inherited = kind === 0 && parents.length > 0 ? [...pick(parents).cells] : [pick(squares)];
    random.shuffle(inherited);
    const cells = inherited.slice(0, Math.max(1, length - 2));
    while (cells.length < length) {
      const beside = (some: number[]): number[] =>
        some.flatMap((cell) => neighbours[cell]).filter((cell) => !cells.includes(cell));
      const onward = kind === 1 ? beside(cells.slice(-1)) : [];
      const free = onward.length > 0 ? onward : beside(cells);
      if (free.length === 0) break;
      cells.push(pick(free));
    }
    return cells.sort((a, b) => a - b);
  }

  const present = withoutImages(
    board,
    tuples.map(({ cells }) => cells),
  );
  const drawn = identity(TRIES_PER_CANDIDATE * count).map((index) => drawShape(index % 3));
  return withoutImages(board, [...present, ...drawn])
    .slice(present.length, present.length + count)
    .map((cells) => ({ cells, classes: classify(board, frequencies, classLimit(cells.length, maxTable)) }))
    .filter((tuple) => radixOf(tuple) > 1);
}

/** The most useful first. Tuples on much the same cells explain the same errors, so a choice marks down those like it. */
export function rankCandidates(
  board: Board,
  candidates: readonly Tuple[],
  gains: readonly number[],
): Tuple[] {
  const left = candidates
    .map((tuple, index) => ({ tuple, gain: gains[index] }))
    .filter(({ gain }) => gain > 0);
  return left.slice().map(() => {
    const { tuple } = left.sort((a, b) => a.gain - b.gain).pop() as (typeof left)[number];
    const images = imagesOf(board, tuple);
    for (const other of left) {
      const { cells } = other.tuple;
      const shared = Math.max(...images.map((image) => cells.filter((cell) => image.includes(cell)).length));
      other.gain *= 1 - (shared / cells.length) ** 3;
    }
    return tuple;
  });
}
