import { digestOf } from './hash-json';
import { LeafMemo } from './leaf-memo';
import { type Container, getter, leafOf } from './paths';
import type { Aspect, Leaf, Mark, Path, Source } from './reading';
import { rowsOf, type Visit, visitorOf } from './sources';

/** Writes each square's state. It may skip those that are as they were last time, so it needs the same `cells`. */
export type SquareReader = (view: unknown, cells: Uint8Array | Uint16Array) => void;

type AspectReader = (item: unknown, key?: string | number) => Leaf;

export function aspectReader({ of, aliases }: Aspect, seats: number): AspectReader {
  const part = getter(typeof of === 'string' ? [] : of);
  const read: AspectReader =
    typeof of !== 'string'
      ? (item) => leafOf(part(item))
      : (_, key = 0) => (of === 'key' ? key : of === 'parity' ? Number(key) % seats : true);
  const alias = new Map(aliases);
  return aliases ? (item, key) => alias.get(read(item, key)) ?? read(item, key) : read;
}

/** Reads the items that are not as they were in `last`, which is empty at first. */
function readChanged(
  items: unknown[],
  indexes: Int32Array,
  squares: Int32Array,
  last: unknown[],
  states: LeafMemo,
  cells: Uint8Array | Uint16Array,
): void {
  const isFirst = last.length === 0;
  for (let index = 0; index < indexes.length; index++) {
    const item = items[indexes[index]];
    if (isFirst || item !== last[index]) cells[squares[index]] = states.of((last[index] = item));
  }
}

/** The commonest case, and the quickest: one array of plain values. */
function plainArrayReader(source: Source, stateOf: (marks: Mark[]) => number): SquareReader {
  const table = getter(source.path);
  const rows = rowsOf(source).map(({ row, at, squares }) => ({
    row,
    at,
    indexes: at.every((key) => typeof key === 'number') ? Int32Array.from(at) : undefined,
    squares: Int32Array.from(squares),
    last: [] as unknown[],
  }));
  const states = new LeafMemo((leaf) => stateOf(leaf === null ? [] : [[0, leaf]]));
  return (view, cells) => {
    const found = table(view);
    for (let number = 0; number < rows.length; number++) {
      const { row, at, indexes, squares, last } = rows[number];
      const items = (row(found) ?? []) as Container;
      if (indexes && Array.isArray(items)) readChanged(items, indexes, squares, last, states, cells);
      else {
        last.length = 0;
        for (let index = 0; index < at.length; index++) cells[squares[index]] = states.of(items[at[index]]);
      }
    }
  };
}

type Weigher = (item: unknown, key?: string | number) => number;

/** Sums the weights of an item's marks. Aspects that lie in one field fetch it once, and cost nothing without it. */
function weigherOf(aspects: (Aspect & { number: number })[], seats: number): Weigher {
  const fieldOf = ({ of, aliases }: Aspect): unknown =>
    typeof of !== 'string' && of.length > 1 && typeof of[0] === 'string' && !aliases ? of[0] : undefined;
  const weighers = [...new Set(aspects.map(fieldOf))].flatMap((field): Weigher[] => {
    const group = aspects.filter((aspect) => fieldOf(aspect) === field);
    if (field === undefined)
      return group.map((aspect) => {
        const { of, aliases, number } = aspect;
        const read = typeof of === 'string' || aliases ? aspectReader(aspect, seats) : getter(of);
        const weights = new LeafMemo((value) => (value === null ? 0 : digestOf([number, value])));
        return (item, key) => weights.of(read(item, key));
      });
    const inner = weigherOf(
      group.map((aspect) => ({ ...aspect, of: (aspect.of as Path).slice(1) })),
      seats,
    );
    return [
      (item) => {
        const part = (item as Container | undefined)?.[field as string];
        return part === undefined || part === null ? 0 : inner(part);
      },
    ];
  });
  if (weighers.length === 1) return weighers[0];
  return (item, key) => {
    let sum = 0;
    for (let index = 0; index < weighers.length; index++) sum = (sum + weighers[index](item, key)) | 0;
    return sum;
  };
}

/** Each mark has a random weight, so a square's sum tells what stands there. Only a new sum needs its marks listed. */
function summingReader(sources: Source[], seats: number, stateOf: (marks: Mark[]) => number): SquareReader {
  const count = sources[0]?.keys.length ?? 0;
  const [sums, last] = [new Int32Array(count), new Int32Array(count).fill(-1)];
  const states = new Map<number, number>();
  let aspectCount = 0;
  const layers = sources.map((source) => {
    const aspects = source.aspects.map((aspect) => ({
      ...aspect,
      number: aspectCount++,
      read: aspectReader(aspect, seats),
    }));
    const weigh = weigherOf(aspects, seats);
    const add: Visit = (square, item, key) => void (sums[square] += weigh(item, key));
    return { aspects, add, visitor: visitorOf(source) };
  });

  function marksOn(view: unknown, wanted: number): Mark[] {
    const marks: Mark[] = [];
    for (const { aspects, visitor } of layers)
      visitor(view, (square, item, key) => {
        if (square === wanted) for (const { number, read } of aspects) marks.push([number, read(item, key)]);
      });
    return marks
      .filter(([, value]) => value !== null)
      .sort(
        (a, b) => a[0] - b[0] || Number(String(a[1]) > String(b[1])) - Number(String(a[1]) < String(b[1])),
      );
  }

  return (view, cells) => {
    sums.fill(0);
    for (const { visitor, add } of layers) visitor(view, add);
    for (let square = 0; square < count; square++) {
      const sum = sums[square];
      if (sum === last[square]) continue;
      let state = states.get(sum);
      if (state === undefined) states.set(sum, (state = stateOf(marksOn(view, square))));
      cells[square] = state;
      last[square] = sum;
    }
  };
}

/** `stateOf` is asked once about each thing that turns up on a square. */
export function squareReader(
  sources: Source[],
  seats: number,
  stateOf: (marks: Mark[]) => number,
): SquareReader {
  const [first] = sources;
  const isPlain = ({ of, aliases }: Aspect): boolean => typeof of !== 'string' && of.length === 0 && !aliases;
  return sources.length === 1 &&
    first.kind === 'array' &&
    first.aspects.length === 1 &&
    isPlain(first.aspects[0])
    ? plainArrayReader(first, stateOf)
    : summingReader(sources, seats, stateOf);
}
