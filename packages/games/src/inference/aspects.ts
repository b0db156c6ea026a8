import { identity } from '@x/core';
import { isContainer } from '../reading/paths';
import type { Aspect, Leaf, Source } from '../reading/reading';
import { visitorOf } from '../reading/sources';
import { aspectReader } from '../reading/square-reader';
import { best, type Field, leafPaths, some } from './field';
import { Observation, ownerOf } from './observation';
import { decidesResult, isRead } from './piece-probes';
import type { Samples } from './samples';
import type { Work } from './work';

/** More kinds of piece than this would leave a learner too little of each. */
export const MAX_KINDS = 32;
const MIN_IDENTITIES = 4;
/** Stacks of six or more are alike. */
const TALL = identity(40).map((extra): [Leaf, Leaf] => [7 + extra, 6]);

export interface LeftOut {
  name: string;
  reason: string;
}

interface Sighting {
  frame: number;
  square: number;
  item: unknown;
  key?: string | number;
}

interface Option {
  aspect: Aspect;
  name: string;
  /** For each sighting. */
  values: Leaf[];
  kinds: number;
}

function sightingsOf(source: Source, { frames }: Samples): Sighting[] {
  const [visitor, sightings] = [visitorOf(source), [] as Sighting[]];
  frames.forEach(({ view }, frame) =>
    visitor(view, (square, item, key) => sightings.push({ frame, square, item, key })),
  );
  return sightings;
}

/** No two pieces on the board ever have the same one. */
function isIdentity({ values, kinds }: Option, sightings: Sighting[]): boolean {
  const lastFrame = new Map<Leaf, number>();
  const repeated = new Set<Leaf>();
  values.forEach((value, index) => {
    if (lastFrame.get(value) === sightings[index].frame) repeated.add(value);
    lastFrame.set(value, sightings[index].frame);
  });
  // One value may stand for no piece.
  return kinds - repeated.size >= MIN_IDENTITIES && repeated.size <= 1 && kinds > 4 * repeated.size + 1;
}

/** Such as a square's own coordinates or colour. */
function belongsToSquare({ values }: Option, sightings: Sighting[]): boolean {
  const bySquare = new Map<number, Leaf>();
  return values.every((value, index) => {
    const { square } = sightings[index];
    return bySquare.has(square) ? bySquare.get(square) === value : bySquare.set(square, value);
  });
}

/** How much of what appears belongs to the seat that made it appear. */
function ownedShare(source: Source, aspects: Aspect[], samples: Samples): number {
  const seen = new Observation([{ ...source, aspects }], samples);
  const arrivals = seen.arrivals().filter((_, id) => seen.marks[id].length > 0);
  const total = (lists: number[][]): number => lists.flat().reduce((a, b) => a + b, 0);
  return total(arrivals.filter((bySeat) => ownerOf(bySeat) !== null)) / (total(arrivals) || 1);
}

/** Reads `w1` and `w2` as `w`, and bare numbers as the seat that moves them. */
function alike({ aspect, values }: Option, source: Source, samples: Samples): Aspect {
  const names = [...new Set(values)].filter((name) => name !== null);
  const stem = (name: Leaf): string => String(name).replace(/[-_]?\d+$/, '');
  if (new Set(names.map(stem)).size > 1 && names.some((name) => stem(name) !== String(name)))
    return { ...aspect, aliases: names.map((name) => [name, stem(name) || name]) };
  if (names.every((name) => typeof name === 'string' && !/\d/.test(name))) return aspect;
  const seen = new Observation([{ ...source, aspects: [aspect] }], samples);
  const moved = seen
    .arrivals()
    .flatMap((bySeat, id) =>
      seen.marks[id].length === 1 && bySeat.some(Boolean)
        ? [{ name: seen.marks[id][0][1], seat: ownerOf(bySeat) }]
        : [],
    );
  // A piece that never moved is taken for its neighbour in the list.
  const numberIn = (name: Leaf): number => Number(/\d+$/.exec(String(name))?.[0]);
  const seatOf = (name: Leaf): number | null | undefined =>
    best(moved, (other) => (other.name === name ? 1 : -Math.abs(numberIn(other.name) - numberIn(name)) || 0))
      ?.seat;
  return {
    ...aspect,
    aliases: names.flatMap((name): [Leaf, Leaf][] =>
      typeof seatOf(name) === 'number' ? [[name, `seat ${seatOf(name)}`]] : [],
    ),
  };
}

/** The fewest aspects that tell the kinds of piece apart, and the reasons for leaving out the others. */
export function chooseAspects(
  field: Field,
  source: Source,
  samples: Samples,
  work: Work,
): { aspects: Aspect[]; leftOut: LeftOut[] } {
  const presence: Aspect = { of: 'presence' };
  if (source.kind === 'bits' || source.kind === 'piece') return { aspects: [presence], leftOut: [] };
  const { seats } = samples.game;
  const sightings = sightingsOf(source, samples);
  const items = sightings.map(({ item }) => item);
  const optionOf = (aspect: Aspect, name: string): Option => {
    const read = aspectReader(aspect, seats);
    const values = sightings.map(({ item, key }) => read(item, key));
    return { aspect, name, values, kinds: new Set(values).size };
  };
  const isList = source.kind === 'pieces';
  const place = isList ? source.place.map(String) : [];
  const paths = leafPaths([...new Set(some(items, 20_000))]);
  // What lies at the bottom of a stack says less than its height.
  const isBottom = ({ aspect: { of } }: Option): boolean =>
    paths.some(
      (path) =>
        path.at(-1) === 'length' && path.every((step, at) => (step === 'length' ? 0 : step) === of[at]),
    );
  const options = paths
    .filter((path) => !place.includes(String(path)))
    .map((path) =>
      optionOf(
        { of: path, ...(path.at(-1) === 'length' && { aliases: TALL }) },
        `${field.name}[].${path.join('.')}`,
      ),
    )
    .sort((a, b) => Number(isBottom(a)) - Number(isBottom(b)) || a.kinds - b.kinds);

  const [aspects, leftOut, identities] = [[] as Aspect[], [] as LeftOut[], [] as Option[]];
  const holdsObjects = items.some(isContainer);
  const isEverywhere = sightings.length >= samples.frames.length * source.keys.filter(Boolean).length;
  let kinds = sightings.map(() => 0);
  let kindCount = 1;
  for (const option of options) {
    const ids = new Map<string, number>();
    const together = (): number[] =>
      option.values.map((value, index) => {
        const key = `${kinds[index]} ${value}`;
        return ids.get(key) ?? ids.set(key, ids.size).size - 1;
      });
    const leave = (reason: string): unknown => holdsObjects && leftOut.push({ name: option.name, reason });
    if (option.kinds === 1) leave('never changes');
    else if (isEverywhere && belongsToSquare(option, sightings)) leave('never changes');
    else if (seats > 1 && isIdentity(option, sightings) && (holdsObjects || option.kinds > 8))
      identities.push(option);
    else {
      const refined = holdsObjects ? together() : kinds;
      if (holdsObjects && ids.size === kindCount) leave('says nothing more');
      else if (
        aspects.length > 0 &&
        option.kinds > 3 &&
        !isRead({ ...source, aspects }, option.aspect, samples, work)
      )
        leave('is a count that the rules never read');
      else if (aspects.length > 0 && ids.size > MAX_KINDS) leave('would make too many kinds of piece');
      else [kinds, kindCount] = [refined, (aspects.push(option.aspect), ids.size)];
    }
  }

  const fallback = aspects.length > 0 ? aspects : [presence];
  const needsOwners =
    seats > 1 && (isList || identities.length > 0) && ownedShare(source, fallback, samples) < 0.5;
  const extras = needsOwners
    ? [...identities, ...(isList && field.kind === 'table' ? [optionOf({ of: 'key' }, '')] : [])].map(
        (option) => alike(option, source, samples),
      )
    : [];
  const owner = [...extras, ...(needsOwners && field.kind === 'log' ? [{ of: 'parity' } as const] : [])].find(
    (extra) => ownedShare(source, [...aspects, extra], samples) >= 0.5,
  );
  const telling = identities.find(
    ({ aspect, kinds: count }) =>
      aspect.of !== owner?.of &&
      count <= MAX_KINDS &&
      decidesResult({ ...source, aspects: fallback }, aspect, samples, work),
  );
  if (telling) aspects.push(telling.aspect);
  for (const { name, aspect } of identities)
    if (owner?.of !== aspect.of && aspect !== telling?.aspect)
      leftOut.push({ name, reason: 'only tells one piece from another' });
  // An object whose chosen fields are all absent must still differ from no object.
  const isBare =
    holdsObjects &&
    !isEverywhere &&
    sightings.some(({ item }) => aspects.every((aspect) => aspectReader(aspect, seats)(item) === null));
  return {
    aspects: owner
      ? [...aspects, owner]
      : isBare && aspects.length > 0
        ? [presence, ...aspects]
        : aspects.length > 0
          ? aspects
          : fallback,
    leftOut,
  };
}
