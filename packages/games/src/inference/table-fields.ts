import { identity } from '@x/core';
import { type Container, isContainer } from '../reading/paths';
import {
  type Candidate,
  child,
  type Column,
  distinct,
  itemsOf,
  keysOf,
  type Place,
  present,
  share,
  some,
} from './field';
import { listedPlaces, MAX_SQUARES, namedPlaces, spelledPlaces } from './places';

const MIN_ROW = 3;
const MIN_MAP = 6;
/** More lists than this, of changing length, are stacks on squares rather than the columns of a board. */
const MAX_COLUMNS = 12;
const MAX_TAIL = 8;

/** The keys of arrays, of texts, or of objects that are keyed by number or by letter, in order. */
export function indexesOf(values: readonly unknown[]): (string | number)[] | undefined {
  if (values.length === 0) return undefined;
  if (values.every((value) => Array.isArray(value) || typeof value === 'string'))
    return identity(values.reduce<number>((most, value) => Math.max(most, (value as unknown[]).length), 0));
  if (!values.every(isContainer)) return undefined;
  const keys = keysOf(values);
  if (keys.length > 0 && keys.every((key) => /^(0|[1-9]\d{0,2})$/.test(key))) {
    const numbers = keys.map(Number);
    return identity(Math.max(...numbers) + 1).slice(Math.min(...numbers));
  }
  const letters = keys.toSorted().join('').toLowerCase();
  return keys.length >= MIN_ROW && 'abcdefghijklmnopqrs'.startsWith(letters) && letters.length === keys.length
    ? keys.toSorted()
    : undefined;
}

/** The indexes of the next level down, if the items are rows rather than what squares hold. There are `count` in all. */
function innerIndexes(
  tables: readonly unknown[],
  outer: readonly (string | number)[],
  count: number,
): (string | number)[] | undefined {
  const rows = outer.map((key) => present(tables.map((table) => (table as Container)[key])));
  const all = rows.flat();
  const inner = indexesOf(all);
  if (!inner || inner.length < MIN_ROW) return undefined;
  const isSteady = rows.every((row) =>
    row.every((items) => (items as unknown[]).length === (row[0] as unknown[]).length),
  );
  const areColumns = count <= MAX_COLUMNS && count !== 9;
  // Columns in text spell very many words with very few letters.
  if (typeof all[0] === 'string' && !isSteady)
    return areColumns && distinct(all).size > 16 && new Set(all.join('')).size <= 4 ? inner : undefined;
  if (typeof all[0] === 'string')
    return distinct(all).size > 4 &&
      !all.some((text) => /^[A-Z]?[a-z]{3,}$/.test(text as string) && new Set(text as string).size > 3)
      ? inner
      : undefined;
  return isSteady || areColumns ? inner : undefined;
}

/** Boards of boards lie side by side. */
function flatPlace(at: readonly number[], sizes: readonly number[]): Place {
  if (at.length === 3) return [at[1], at[0] * sizes[2] + at[2]];
  return at.length === 4 ? [at[0] * sizes[2] + at[2], at[1] * sizes[3] + at[3]] : at;
}

/** An array, or arrays within arrays, with one item for each square. */
export function tableCandidate(column: Column, outer: readonly (string | number)[]): Candidate | undefined {
  const levels = [outer];
  const count = (): number => levels.reduce((product, { length }) => product * length, 1);
  let tables = present(some(column.values, 200));
  for (
    let inner;
    levels.length < 4 && (inner = innerIndexes(tables, levels[levels.length - 1], count()));
    levels.push(inner)
  ) {
    const keys = levels[levels.length - 1];
    const rows = tables;
    tables = present(rows.flatMap((table) => keys.map((key) => (table as Container)[key])));
    if (typeof rows[0] === 'string') break;
  }
  const sizes = levels.map(({ length }) => length);
  if (count() > MAX_SQUARES) return undefined;
  const all = sizes.reduce<number[][]>(
    (starts, size) => starts.flatMap((start) => identity(size).map((at) => [...start, at])),
    [[]],
  );
  const keys = all.map((at) => at.map((index, level) => levels[level][index]).join());
  const places = all.map((at) =>
    at.length === 1 && typeof outer[0] === 'number' ? [outer[at[0]] as number] : flatPlace(at, sizes),
  );
  const isDense =
    tables.length > 0 &&
    present(column.values).every(
      (table) => !isContainer(table) || Array.isArray(table) || itemsOf(table).length === outer.length,
    );
  return { ...listedPlaces(keys, places), source: { kind: 'array', path: column.path }, isDense };
}

/** The items at the ends of a flat array that are no squares: a mark of whose turn it is, or counts after the board. */
export function strayItems(column: Column, length: number, steps: readonly number[]): number[] {
  if (length < 8 || column.values.some((table) => itemsOf(table).some(isContainer))) return [];
  const sampled = some(steps, 300);
  const items = identity(length).map(
    (index) =>
      child(
        { ...column, values: sampled.flatMap((step) => [column.values[step - 1], column.values[step]]) },
        index,
      ).values,
  );
  const changes = items.map((values) =>
    share(identity(sampled.length), (pair) => values[2 * pair] !== values[2 * pair + 1]),
  );
  const tail = Math.min(MAX_TAIL, length >> 2);
  const alphabet = distinct(items.slice(1, -tail).flat());
  const isBusy = changes.toSorted((a, b) => a - b)[length >> 1] > 0.35;
  const isCounts =
    alphabet.size > 6 && [...alphabet].every((value) => typeof value === 'number' && value >= 0);
  const isStray = (index: number): boolean =>
    (changes[index] > 0.7 && !isBusy) ||
    (!isCounts &&
      changes[index] > 0 &&
      share([...distinct(items[index])], (value) => alphabet.has(value)) <= 0.5);
  const first = identity(length).slice(-tail).find(isStray) ?? length;
  return [...(isStray(0) ? [0] : []), ...identity(length).slice(first)];
}

/** An object whose keys are squares. */
export function mapCandidate(column: Column): Candidate | undefined {
  const keys = keysOf(column.values);
  if (keys.length < MIN_MAP || keys.length > MAX_SQUARES) return undefined;
  const isDense = present(column.values).every((map) => itemsOf(map).length === keys.length);
  const source = { kind: 'map', path: column.path } as const;
  const spelled = spelledPlaces(keys);
  if (spelled) return { ...spelled, source, isDense };
  // Keys that are only names are squares if they all hold the same few things.
  const alphabets = keys.map((key) =>
    distinct(some(column.values, 300).map((map) => (map as Container | undefined)?.[key])),
  );
  const whole = new Set(alphabets.flatMap((alphabet) => [...alphabet]));
  const isAlike =
    whole.size <= 16 &&
    keys.every(({ length }) => length <= 16) &&
    alphabets.every(({ size }) => size > 1 && size >= whole.size / 2);
  return isAlike && (whole.size > 2 || !isDense || whole.has(null))
    ? { ...namedPlaces(keys), source, isDense: true }
    : undefined;
}

/** Rows of counts that lie apart, such as each player's pits. */
export function rowsCandidate(column: Column, rows: readonly Column[]): Candidate | undefined {
  const [{ length }] = rows.map(({ values }) => values[0] as unknown[]);
  if (rows.length < 2 || rows.some(({ values }) => itemsOf(values[0]).length !== length)) return undefined;
  const places = rows.flatMap((_, row) => identity(length).map((col) => [row, col]));
  const keys = places.map(([row, col]) => [...rows[row].path.slice(column.path.length), col].join());
  return { ...listedPlaces(keys, places), source: { kind: 'array', path: column.path }, isDense: true };
}

/** A short array of amounts, of which several are often equal. */
export function isRowOfCounts({ values }: Column): boolean {
  const { length } = itemsOf(values[0]);
  const isRow = (row: unknown): boolean =>
    Array.isArray(row) &&
    row.length === length &&
    row.every((count) => Number.isInteger(count) && count >= 0 && count < 500);
  const rows = values as number[][];
  return (
    length >= MIN_ROW &&
    length <= 16 &&
    values.every(isRow) &&
    distinct(rows.flat()).size > 4 &&
    share(rows, (row) => new Set(row).size < length) > 0.3
  );
}
