import { InputError, MAX_SEATS } from '@x/core';
import { tableSizeOf } from './move-numbers';
import type { Outline, Path, Reading } from './reading';
import { PARSERS } from './text';

const MAX_CELLS = 1280;
const MAX_MOVE_RANGE = 65_536;

const isBelow =
  (limit: number, least = 0) =>
  (value: unknown): boolean =>
    Number.isInteger(value) && (value as number) >= least && (value as number) < limit;
const isPermutation =
  (length: number) =>
  (list: readonly number[]): boolean =>
    list.length === length && new Set(list).size === length && list.every(isBelow(length));
const isPath = (path: Path): boolean =>
  path.every(
    (step) =>
      typeof step !== 'object' ||
      'count' in step ||
      ('split' in step ? step.split.length > 0 : Object.hasOwn(PARSERS, step.parse)),
  );
const isOutline = ({ fields = [], items }: Outline): boolean =>
  fields.every(([, inner]) => isOutline(inner)) && (!items || isOutline(items));

/** Each says whether one field is as the others need it. To throw is to say no. */
function checksOf(reading: Reading): Partial<Record<keyof Reading, () => boolean>> {
  const { seats, rows, cols, squares, contents, counters, moves, swap } = reading;
  const cells = (): number => squares.length + counters.flatMap((counter) => counter.cells).length;
  const states = (): number => contents.length + counters.flatMap(({ values }) => values).length;
  return {
    seats: () => isBelow(MAX_SEATS + 1, 1)(seats),
    from: () => ['cells', 'state'].includes(reading.from),
    rows: () => isBelow(MAX_CELLS)(rows),
    cols: () => isBelow(MAX_CELLS)(cols),
    squares: () =>
      squares.length < MAX_CELLS && squares.every(({ row, col }) => isBelow(rows)(row) && isBelow(cols)(col)),
    contents: () =>
      contents.every(
        ({ name, marks, owner, value }) =>
          typeof name === 'string' &&
          marks.every(Array.isArray) &&
          (owner === null || isBelow(seats)(owner)) &&
          Number.isFinite(value),
      ),
    counters: () =>
      cells() < MAX_CELLS &&
      states() <= 256 &&
      counters.every(
        (counter) => counter.values.length > 0 && counter.cells.every(({ path }) => isPath(path)),
      ),
    sources: () =>
      reading.sources.every(
        (source) =>
          isPath(source.path) &&
          source.keys.length === squares.length &&
          source.keys.every((key) => key === null || typeof key === 'string') &&
          source.aspects.every(({ of }) => typeof of === 'string' || isPath(of)) &&
          (source.kind === 'bits'
            ? source.words.every(isPath) && isBelow(MAX_CELLS)(source.width)
            : source.kind === 'array' || source.kind === 'map' || source.place.every(isPath)),
      ),
    neighbours: () =>
      !reading.neighbours ||
      (reading.neighbours.length === squares.length &&
        reading.neighbours.flat().every(isBelow(squares.length))),
    relative: () => !reading.relative || isPermutation(contents.length)(reading.relative),
    symmetries: () =>
      isBelow(65, 1)(reading.symmetries.length) && reading.symmetries.every(isPermutation(cells())),
    swap: () => !swap || (isPermutation(cells())(swap.cells) && isPermutation(states())(swap.states)),
    moves: () =>
      moves.spare >= 4096 &&
      isBelow(MAX_MOVE_RANGE + 1)(tableSizeOf(moves) + moves.spare) &&
      ('parts' in moves ? moves.parts.map(({ path }) => path) : moves.bulky).every(isPath),
    targets: () => (reading.targets ?? []).every(isBelow(squares.length, -1)),
    unread: () => reading.unread.every(({ path }) => isPath(path)),
    outline: () => isOutline(reading.outline),
    meanPlies: () => reading.meanPlies >= 0,
    seen: () =>
      reading.seen.length ===
        counters.length + (reading.holdsCounts ? squares.length : Math.sign(squares.length)) &&
      reading.seen.flat().every(Number.isFinite),
    warnings: () => Array.isArray(reading.warnings),
    leftOut: () => Array.isArray(reading.leftOut),
  };
}

/** Refuses a stored reading whose parts do not fit together, and names the first that is wrong. */
export function checkSound(reading: Reading): void {
  for (const [field, check] of Object.entries(checksOf(reading))) {
    try {
      if (check()) continue;
    } catch {
      // A missing part is a wrong one.
    }
    throw new InputError(`the agent file is damaged: "game.reading.${field}" is missing or wrong`);
  }
}
