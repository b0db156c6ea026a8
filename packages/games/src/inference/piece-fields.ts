import { digestOf } from '../reading/hash-json';
import { getter, isBlank, isContainer, leafOf } from '../reading/paths';
import type { Leaf, Path } from '../reading/reading';
import {
  best,
  type Candidate,
  type Column,
  distinct,
  itemsOf,
  keysOf,
  leafPaths,
  present,
  share,
  some,
  tally,
} from './field';
import { namedPlaces, spelledPlaces } from './places';

const PLACE_NAME =
  /^(pos(ition)?|sq(uare)?|cell|at|loc(ation)?|place|point|node|field|tile|space|coords?)(_?(id|index))?$/i;
/** As the row and then the column. */
const AXES = ['y x', 'row col', 'row column', 'r c', 'rank file', 'r q', 'i j'].map((pair) =>
  pair.split(' '),
);
const MIN_PLACES = 4;
const MAX_TUPLE = 4;

type Way = (string | number)[][];

/** The ways in which items might give their places: by one leaf, or by two. */
function waysOf(items: unknown[]): { way: Way; isNamed: boolean }[] {
  const all = leafPaths(items);
  const lists = all.filter((path) => path.at(-1) === 'length').map((path) => path.slice(0, -1));
  const leaves = all.filter((path) => !lists.some((list) => list.every((step, at) => path[at] === step)));
  const nameOf = (path: Way[number]): string => String(path.at(-1)).toLowerCase();
  const lengthAt = (path: Way[number]): number =>
    leaves.filter((leaf) => String(leaf.slice(0, path.length)) === String(path)).length;
  const pairs = leaves.flatMap((first, index) =>
    leaves.flatMap((second, other) => {
      if (String(first.slice(0, -1)) !== String(second.slice(0, -1))) return [];
      const isNamed = AXES.some(([row, col]) => nameOf(first) === row && nameOf(second) === col);
      const isTuple =
        typeof first.at(-1) === 'number' && other === index + 1 && lengthAt(first.slice(0, -1)) <= MAX_TUPLE;
      return isNamed || isTuple
        ? [{ way: [first, second], isNamed: isNamed || PLACE_NAME.test(String(first.at(-2))) }]
        : [];
    }),
  );
  return [...pairs, ...leaves.map((path) => ({ way: [path], isNamed: PLACE_NAME.test(nameOf(path)) }))];
}

function keyReader(way: Way): (item: unknown) => string | undefined {
  const parts = way.map(getter);
  return (item) => {
    const values = parts.map((part) => part(item));
    const isOff =
      way.length === 1 ? isBlank(values[0]) : values.some((value) => value === undefined || value === null);
    return isOff || values.some((value) => isContainer(value) || typeof value === 'boolean')
      ? undefined
      : values.join();
  };
}

const repeatsIn = (keys: readonly unknown[]): unknown[] =>
  [...tally(keys)].flatMap(([key, count]) => (count > 1 ? [key] : []));

/** A flag such as `captured`, whose pieces keep their last place and so seem to share squares. */
function offBoardFlag(
  lists: unknown[][],
  keyOf: (item: unknown) => string | undefined,
): [Path, Leaf] | undefined {
  const flags = leafPaths(lists.flat()).flatMap((path) => {
    const part = getter(path);
    const values = [...distinct(lists.flat().map(part))];
    const atStart = distinct(lists[0].map(part));
    return values.length <= 3
      ? values
          .filter((value) => !atStart.has(value) && value !== null)
          .map((value): [Path, Leaf] => [path, value])
      : [];
  });
  return flags.find(([path, value]) => {
    const part = getter(path);
    return lists.every(
      (list) =>
        repeatsIn(present(list.filter((item) => leafOf(part(item)) !== value).map(keyOf))).length === 0,
    );
  });
}

function tryWay(
  column: Column,
  lists: unknown[][],
  { way, isNamed }: { way: Way; isNamed: boolean },
): { candidate: Candidate; score: number } | undefined {
  const keyOf = keyReader(way);
  const keyLists = lists.map((list) => present(list.map(keyOf)) as string[]);
  const crowded = new Set(keyLists.flatMap(repeatsIn));
  const seen = new Set(
    present(some(column.values, 750).flatMap((list) => itemsOf(list).map(keyOf))) as string[],
  );
  // One or two places that many pieces share are the box that they come from or go to.
  const hasBoxes =
    crowded.size <= 2 && seen.size > 4 * crowded.size && (isNamed || lists.some(({ length }) => length >= 4));
  const keys = [...seen].filter((key) => !(hasBoxes && crowded.has(key)) && /\d/.test(key));
  const places =
    spelledPlaces(keys.length >= MIN_PLACES ? keys : []) ??
    (isNamed && seen.size >= MIN_PLACES && seen.size <= 256 ? namedPlaces([...seen]) : undefined);
  if (!places) return undefined;
  const isCrowded = keys.some((key) => crowded.has(key));
  const unless = isCrowded && isNamed ? offBoardFlag(lists, keyOf) : undefined;
  if (!isNamed && (isCrowded || keyLists.every(({ length }) => length < 2))) return undefined;
  // Identities stay as they are, or count up, where places come in ever new sets.
  const variety = new Set(keyLists.map((list) => digestOf(list.toSorted()))).size;
  if (variety === 1 && !(isNamed && places.places[0].length === 2)) return undefined;
  return {
    candidate: {
      ...places,
      source: { kind: 'pieces', path: column.path, place: way, ...(unless && { unless }) },
      isDense: variety === 1,
    },
    score: variety / lists.length + Number(isNamed) + keys.length / 1e4,
  };
}

/** A list, or an object keyed by names, of pieces that say where they stand. */
export function piecesCandidate(column: Column): Candidate | undefined {
  const lists = some(column.values, 250).map((list) => present(itemsOf(list)));
  const items = lists.flat();
  if (items.length === 0 || items.some((item) => Array.isArray(item) && item.length > MAX_TUPLE))
    return undefined;
  const found = best(
    present(waysOf(items).map((way) => tryWay(column, lists, way))),
    (tried) => tried?.score ?? 0,
  );
  const isFixed = lists.every((list) => list.length === lists[0].length);
  // Numbers of a fixed count are places only if there are more places than pieces; otherwise they are what squares hold.
  const isRoomy =
    !isFixed || found?.candidate.isDense || (found?.candidate.places.length ?? 0) >= 1.5 * lists[0].length;
  const lengths = new Set(items.map((item) => (Array.isArray(item) ? item.length : 0)));
  // An object of plain numbers is far more often a record of counts, unless its keys are the pieces' short names.
  const keys = keysOf(column.values.filter((list) => !Array.isArray(list)));
  const isRecord =
    keys.length > 0 &&
    items.every((item) => typeof item === 'number') &&
    (keys.length < 4 || keys.some((key) => !/\d$|^.{1,3}$/.test(key)));
  const isNested = keys.length > 0 && items.some((item) => Array.isArray(item) && item.some(isContainer));
  // The boxes of a score card are filled in once, and never move.
  const shifts = (list: unknown, at: number): boolean =>
    itemsOf(list).some(
      (item, index) =>
        [item, itemsOf(column.values[at - 1])[index]].every((value) => !isBlank(value)) &&
        item !== itemsOf(column.values[at - 1])[index],
    );
  const isCard =
    Array.isArray(column.values[0]) &&
    !items.some(isContainer) &&
    column.values.every((list) => itemsOf(list).length === itemsOf(column.values[0]).length) &&
    !column.values.some(shifts);
  return isRoomy && !isCard && !isRecord && !isNested && lengths.size === 1 ? found?.candidate : undefined;
}

/** A value that may be the place of one piece: a square's name or number, or an object with its coordinates. */
export function pieceCandidate(column: Column): Candidate | undefined {
  const items = present(column.values);
  if (share(column.values, isBlank) > 0.5) return undefined;
  const isPair = items.every((item) => Array.isArray(item) && item.length === 2);
  const ways = waysOf(some(items, 250)).filter(
    ({ way, isNamed }) =>
      way[0].length === 0 ||
      (way.length === 2 &&
        way[0].length === 1 &&
        (isNamed || (isPair && PLACE_NAME.test(String(column.path.at(-1)))))),
  );
  for (const { way } of ways) {
    const keys = [...new Set(present(items.map(keyReader(way))) as string[])];
    const places = keys.length >= MIN_PLACES ? spelledPlaces(keys) : undefined;
    if (places)
      return { ...places, source: { kind: 'piece', path: column.path, place: way }, isDense: false };
  }
  return undefined;
}
