import { InputError } from '@x/core';

export const MAX_CELLS = 1024;
const MAX_NESTING = 32;
/** An array this long is a row of squares, so an object in it is one square's content. */
const ROW_LENGTH = 3;

/** Where the leaves of a game's states lie, over all the states seen. */
export interface Shape {
  /** Absent in a leaf. */
  children?: [key: string | number, shape: Shape][];
  /** A leaf's number; -1 for one that is left out. */
  cell: number;
  varies: boolean;
}

const isObject = (value: unknown): value is Record<string | number, unknown> =>
  typeof value === 'object' && value !== null;

/** Objects and arrays compare by their JSON. */
export const leafValue = (value: unknown): unknown =>
  isObject(value) ? JSON.stringify(value) : (value ?? null);

/** A list that grows with every move is a log, not part of the board. */
const isLog = (games: unknown[][]): boolean =>
  games.every((values) =>
    values.every(
      (value, ply) => Array.isArray(value) && value.length === (values[0] as unknown[]).length + ply,
    ),
  );

function childKeys(values: unknown[], inRow: boolean): (string | number)[] | undefined {
  const present = values.filter((value) => value !== undefined);
  const isBoardText = (value: unknown): boolean =>
    typeof value === 'string' && value.length >= ROW_LENGTH && value.length === (present[0] as string).length;
  const spellsSquares = present.every(isBoardText) && new Set(present).size > ROW_LENGTH;
  if (present.length > 0 && (spellsSquares || present.every(Array.isArray))) {
    return Array.from(
      { length: present.reduce<number>((most, value) => Math.max(most, (value as unknown[]).length), 0) },
      (_, index) => index,
    );
  }
  if (inRow || !present.every(isObject)) return undefined;
  return [...new Set(present.flatMap(Object.keys))];
}

/** `games` holds, for each sampled game, this part of each of its states. */
export function findShape(games: unknown[][], inRow = false, depth = 0): Shape {
  if (depth > MAX_NESTING) throw new InputError(`the state is nested more than ${MAX_NESTING} deep`);
  if (isLog(games)) return { children: [], cell: -1, varies: false };
  const values = games.flat();
  const keys = childKeys(values, inRow);
  if (!keys) return { cell: -1, varies: new Set(values.map(leafValue)).size > 1 };
  if (keys.length > MAX_CELLS)
    throw new InputError(
      `the state has over ${MAX_CELLS} leaves; give the game a cells function that picks what matters`,
    );
  const isRow = typeof keys[0] === 'number' && keys.length >= ROW_LENGTH;
  const children = keys.map((key): [string | number, Shape] => [
    key,
    findShape(
      games.map((states) =>
        states.map((value) => (value as Record<string | number, unknown> | undefined)?.[key]),
      ),
      isRow,
      depth + 1,
    ),
  ]);
  return { children, cell: -1, varies: children.some(([, child]) => child.varies) };
}

export const leavesOf = (shape: Shape): Shape[] =>
  shape.children?.flatMap(([, child]) => leavesOf(child)) ?? [shape];

/** The largest array of leaves, or of arrays of leaves, as rows. A ragged one has gaps. */
export function largestTable(shape: Shape): Shape[][] {
  const items = (shape.children ?? []).map(([, child]) => child);
  const isList = (part: Shape): boolean => typeof part.children?.[0]?.[0] === 'number';
  const isRow = (part: Shape): boolean =>
    isList(part) && (part.children ?? []).every(([, child]) => !child.children);
  if (!shape.varies) return [];
  if (isRow(shape)) return [items];
  if (isList(shape) && items.every(isRow)) return items.map(leavesOf);
  return items
    .map(largestTable)
    .reduce((best, table) => (table.flat().length > best.flat().length ? table : best), []);
}
