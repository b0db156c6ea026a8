import { digestOf } from './hash-json';
import { type Container, getter, leafOf } from './paths';
import type { Aspect, Leaf, Mark, Source } from './reading';
import { rowsOf, type Visit, visitorOf } from './sources';

/** Writes each square's state. It skips those that are as they were last time, so it needs the same `cells`. */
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

/** The commonest case, and the quickest: one array of plain values. */
function plainArrayReader(source: Source, stateOf: (marks: Mark[]) => number): SquareReader {
  const [table, rows] = [getter(source.path), rowsOf(source)];
  const last = new Array<unknown>(source.keys.length).fill(Symbol());
  const states = new Map<Leaf, number>();
  function stateFor(item: unknown): number {
    const leaf = leafOf(item);
    let state = states.get(leaf);
    if (state === undefined) states.set(leaf, (state = stateOf(leaf === null ? [] : [[0, leaf]])));
    return state;
  }
  return (view, cells) => {
    const found = table(view);
    for (const { row, at, squares } of rows) {
      const items = (row(found) ?? []) as Container;
      for (let index = 0; index < at.length; index++) {
        const item = items[at[index]];
        const square = squares[index];
        if (item !== last[square]) cells[square] = stateFor((last[square] = item));
      }
    }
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
      number: aspectCount++,
      read: aspectReader(aspect, seats),
      weights: new Map<Leaf, number>([[null, 0]]),
    }));
    const add: Visit = (square, item, key) => {
      for (let index = 0; index < aspects.length; index++) {
        const { number, read, weights } = aspects[index];
        const value = read(item, key);
        let weight = weights.get(value);
        if (weight === undefined) weights.set(value, (weight = digestOf([number, value])));
        sums[square] += weight;
      }
    };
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
