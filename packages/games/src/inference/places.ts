import type { Place, Places } from './field';

const A = 'a'.charCodeAt(0);
const NUMBER = /(?<!\d)-?\d+/g;
export const MAX_SQUARES = 1024;

interface Spelling {
  read(key: string): Place;
  write(place: Place): string;
}

/** Such as `e4`, `4e` or `e,4`. Rank 1 is the lowest row, as on a chessboard. */
function squareNames(keys: readonly string[]): Spelling | undefined {
  const form = (key: string): string => key.replace(/[a-z]/, 'a').replace(/[A-Z]/, 'A').replace(/\d+/, '1');
  const shared = form(keys[0]);
  if (!/^(a,?1|1,?a)$/i.test(shared) || keys.some((key) => form(key) !== shared)) return undefined;
  const fileOf = (key: string): number => key.replace(/[\d,]/g, '').toLowerCase().charCodeAt(0) - A;
  if (new Set(keys.map(fileOf)).size === 1) return undefined;
  return {
    read: (key) => [0 - Number(key.replace(/\D/g, '')), fileOf(key)],
    write: ([row, col]) =>
      shared.replace('1', String(-row)).replace(/a/i, (a) => String.fromCharCode(a.charCodeAt(0) + col)),
  };
}

/** Such as `12`, `3,4` or `r3c4`. A third number must make the sum zero, as on a board of hexagons. */
function numbers(keys: readonly string[]): Spelling | undefined {
  const shared = keys[0].replace(NUMBER, '#');
  const numbersIn = (key: string): number[] => (key.match(NUMBER) ?? []).map(Number);
  const count = numbersIn(keys[0]).length;
  const fits = (key: string): boolean =>
    key.replace(NUMBER, '#') === shared && (count < 3 || numbersIn(key).reduce((a, b) => a + b) === 0);
  if (count === 0 || count > 3 || /#\.#/.test(shared) || !keys.every(fits)) return undefined;
  return {
    read: (key) => numbersIn(key).slice(0, 2),
    write(place) {
      const parts = [...place, 0 - place[0] - place[1]];
      return shared.replace(/#/g, () => String(parts.shift()));
    },
  };
}

/** The least and the greatest of one coordinate. */
export function extent(places: readonly Place[], axis: number): [number, number] {
  const along = places.map((place) => place[axis]);
  return [Math.min(...along), Math.max(...along)];
}

/** Every place between those that were seen. */
export function boundingBox(places: readonly Place[]): Place[] {
  return places[0].reduce<number[][]>(
    (partial, _, axis) => {
      const [least, most] = extent(places, axis);
      return partial.flatMap((start) =>
        Array.from({ length: most - least + 1 }, (_, at) => [...start, least + at]),
      );
    },
    [[]],
  );
}

export function listedPlaces(keys: readonly string[], places: Place[]): Places {
  const byPlace = new Map(places.map((place, index) => [String(place), keys[index]]));
  return { places, keyAt: (place) => byPlace.get(String(place)) ?? null };
}

/** Keys that tell nothing of where their squares lie. */
export const namedPlaces = (keys: readonly string[]): Places =>
  listedPlaces(
    keys,
    keys.map((_, index) => [index]),
  );

/** Reads keys as places, if they all spell them in one way. It can then spell those that were not seen. */
export function spelledPlaces(keys: readonly string[]): Places | undefined {
  if (keys.length === 0 || keys.length > MAX_SQUARES) return undefined;
  const spelling = squareNames(keys) ?? numbers(keys);
  if (!spelling) return undefined;
  const places = keys.map(spelling.read);
  const area = places[0].reduce(
    (size, _, axis) => size * (1 + extent(places, axis).reduce((a, b) => b - a)),
    1,
  );
  if (area > MAX_SQUARES) return undefined;
  const { keyAt } = listedPlaces(keys, places);
  return { places, keyAt: (place) => keyAt(place) ?? spelling.write(place) };
}
