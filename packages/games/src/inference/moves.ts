import { identity } from '@x/core';
import { moveDigest } from '../reading/move-numbers';
import { getter, isContainer } from '../reading/paths';
import type { Leaf, MoveNumbering, Path } from '../reading/reading';
import { child, type Column, distinct, itemsOf, keysOf, present, tally } from './field';
import { type Samples, writtenMove } from './samples';

/** As many as a position may have moves. */
const SPARE = 4096;
const MAX_TABLE = 24_576;
const MAX_DIGESTS = 4096;
const MAX_PARTS = 24;
/** A field of a move that is longer than this describes the position, as a FEN or a whole board does. */
const BULK = { text: 24, items: 16 };

const isBulky = (value: unknown): boolean =>
  typeof value === 'string' ? value.length > BULK.text : itemsOf(value).length > BULK.items;

/** The leaves of the moves. Short words of many kinds, such as `e2e4`, are taken letter by letter. */
function partsOf(column: Column, bulky: Path[]): Column[] {
  const found = present(column.values);
  if (column.path.length > 0 && found.some(isBulky)) return (bulky.push(column.path), []);
  const containers = found.filter(isContainer);
  if (containers.length > 0 && column.path.length < 5) {
    const keys = keysOf(containers)
      .slice(0, MAX_PARTS)
      .map((key) => (Array.isArray(containers[0]) ? Number(key) : key));
    const inner = { ...column, values: containers };
    return [
      ...(containers.length < found.length ? [column] : []),
      ...keys.flatMap((key) => partsOf(child(inner, key), bulky)),
    ];
  }
  const isSpelled =
    found.every((value) => typeof value === 'string' && value.length <= 5) && distinct(found).size > 16;
  return isSpelled ? identity(5).map((index) => child(column, index)) : [column];
}

/** A run of whole numbers is taken to have no gaps. */
function valuesOf(seen: Leaf[]): Leaf[] {
  const numbers = seen.filter((value) => Number.isInteger(value)) as number[];
  const most = numbers.reduce((a, b) => Math.max(a, b), -Infinity);
  const least = numbers.reduce((a, b) => Math.min(a, b), 0);
  const isRun = numbers.length > 1 && most - least < 3 * numbers.length;
  const rest = seen
    .filter((value) => !isRun || !Number.isInteger(value))
    .sort((a, b) => Number(String(a) > String(b)) - Number(String(a) < String(b)));
  return [...(isRun ? identity(most - least + 1).map((step) => least + step) : []), ...rest];
}

/** Every combination of the moves' parts gets a number if there are few enough; otherwise each move that was seen. */
export function numberMoves({ game, frames }: Samples): MoveNumbering {
  const byDigest = new Map<number, unknown>();
  for (const { moves, digests } of frames)
    digests.forEach(
      (digest, index) => byDigest.has(digest) || byDigest.set(digest, writtenMove(game, moves[index])),
    );
  const moves = [...byDigest.values()];
  const bulky: Path[] = [];
  const parts = partsOf({ name: '', path: [], values: moves }, bulky)
    .map(({ path }) => {
      const part = getter(path);
      return { path, values: valuesOf([...distinct(moves.map((move) => part(move)))]) };
    })
    .filter(({ values }) => values.length > 1);
  if (parts.reduce((size, { values }) => size * values.length, 1) <= MAX_TABLE)
    return { parts, spare: SPARE };
  const digests = [...tally(moves.map((move) => moveDigest(move, bulky)))].sort((a, b) => b[1] - a[1]);
  return { digests: digests.slice(0, MAX_DIGESTS).map(([digest]) => digest), bulky, spare: 3 * SPARE };
}
