import { type Container, getter, isContainer, leafOf } from '../reading/paths';
import type { Leaf, Path, Source } from '../reading/reading';

/** One part of the state, in every sampled frame. */
export interface Column {
  name: string;
  path: Path;
  values: unknown[];
}

/** A row and a column, or a plain index. */
export type Place = readonly number[];

export interface Places {
  /** Those that were seen. */
  places: Place[];
  keyAt(place: Place): string | null;
}

type Unplaced<Kind> = Kind extends Source ? Omit<Kind, 'name' | 'keys' | 'aspects'> : never;

/** A way to read a field as things on squares. */
export interface Candidate extends Places {
  source: Unplaced<Source>;
  /** Whether the field has room for every square, so that there are no more than were seen. */
  isDense: boolean;
}

export interface Field extends Column {
  /** A `list` changes its length, and an `option` is an object that is sometimes absent. */
  kind: 'constant' | 'scalar' | 'option' | 'list' | 'log' | 'table';
  candidate?: Candidate;
  /** A table's fields, for when it turns out not to be the board. */
  parts?(): Field[];
}

export function child({ name, path, values }: Column, step: Path[number]): Column {
  const part = getter([step]);
  const label =
    typeof step === 'object'
      ? 'count' in step
        ? `(${step.count})`
        : ''
      : typeof step === 'number'
        ? `[${step}]`
        : `.${step}`;
  return {
    name: (name + label).replace(/^\./, ''),
    path: [...path, step],
    values: values.map((value) => part(value)),
  };
}

export const present = <Value>(values: readonly Value[]): Value[] =>
  values.filter((value) => value !== undefined && value !== null);

export const distinct = (values: readonly unknown[]): Set<Leaf> => new Set(values.map(leafOf));

export function keysOf(values: readonly unknown[]): string[] {
  const keys = new Set<string>();
  for (const value of values) if (isContainer(value)) for (const key in value) keys.add(key);
  return [...keys];
}

export const itemsOf = (value: unknown): unknown[] =>
  Array.isArray(value) ? value : isContainer(value) ? Object.values(value) : [];

export const share = <Item>(items: readonly Item[], test: (item: Item) => unknown): number =>
  items.reduce((count, item) => count + Number(Boolean(test(item))), 0) / (items.length || 1);

export function tally<Key>(keys: Iterable<Key>): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/** The first of those with the highest score. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(scores.reduce((most, next) => Math.max(most, next), -Infinity))];
}

/** At most so many, evenly spread. */
export const some = <Item>(items: readonly Item[], count: number): Item[] =>
  items.filter(
    (_, index) =>
      Math.floor((index * count) / items.length) !== Math.floor(((index - 1) * count) / items.length),
  );

const MAX_ITEM_DEPTH = 3;

/** The paths to the leaves of some items. Of a stack they lead to its top two, its bottom and its height. */
export function leafPaths(items: readonly unknown[], depth = 0): (string | number)[][] {
  const containers = items.filter(isContainer);
  if (containers.length === 0 || depth === MAX_ITEM_DEPTH) return [[]];
  const isList = containers.every(Array.isArray);
  const length = isList ? (containers[0].length as number) : 0;
  const isStack = isList && containers.some((list) => list.length !== length);
  const keys = isStack
    ? [-1, 'length', -2, 0]
    : keysOf(containers).map((key) => (isList ? Number(key) : key));
  return [
    ...(containers.length < present(items).length ? [[]] : []),
    ...keys.slice(0, 32).flatMap((key) => {
      const part = getter([key]);
      return leafPaths(
        containers.map((item: Container) => part(item)),
        depth + 1,
      ).map((path) => [key, ...path]);
    }),
  ];
}
