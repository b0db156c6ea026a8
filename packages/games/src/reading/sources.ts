import { type Container, getter, isContainer } from './paths';
import type { Source } from './reading';

/** `key` is the item's own key in a list of pieces. */
export type Visit = (square: number, item: unknown, key?: string | number) => void;
export type Visitor = (view: unknown, visit: Visit) => void;

type Of<Kind> = Source & { kind: Kind };

export const keyParts = (key: string): (string | number)[] =>
  key.split(',').map((part) => (/^(0|[1-9]\d*)$/.test(part) ? Number(part) : part));

/** An array's squares, by the innermost arrays that hold them. */
export function rowsOf({
  keys,
}: Source): { row: (table: unknown) => unknown; at: (string | number)[]; squares: number[] }[] {
  const rows = new Map<string, ReturnType<typeof rowsOf>[number]>();
  keys.forEach((key, square) => {
    if (key === null) return;
    const outer = keyParts(key);
    const last = outer.pop() as string | number;
    const row = rows.get(String(outer)) ?? { row: getter(outer), at: [], squares: [] };
    row.at.push(last);
    row.squares.push(square);
    rows.set(String(outer), row);
  });
  return [...rows.values()];
}

function visitArray(source: Source): Visitor {
  const rows = rowsOf(source);
  return (table, visit) => {
    for (const { row, at, squares } of rows) {
      const items = row(table) as Container | undefined;
      if (items === undefined || items === null) continue;
      for (let index = 0; index < at.length; index++) {
        const item = items[at[index]];
        if (item !== undefined && item !== null) visit(squares[index], item);
      }
    }
  };
}

function visitMap({ keys }: Source): Visitor {
  const squares = new Map(keys.map((key, square) => [key, square]));
  return (map, visit) => {
    if (!isContainer(map)) return;
    for (const key in map) {
      const square = squares.get(key);
      if (square !== undefined && map[key] !== undefined && map[key] !== null) visit(square, map[key]);
    }
  };
}

type KeyTree = Map<unknown, KeyTree | number>;

/** Finds a piece's square from the parts of its place, without joining them into text. */
function squareFinder({ keys, place }: Of<'pieces' | 'piece'>): (piece: unknown) => number | undefined {
  const root: KeyTree = new Map();
  keys.forEach((key, square) => {
    let tree = root;
    (key === null ? [] : place.length > 1 ? key.split(',') : [key]).forEach((part, depth) => {
      const next = depth === place.length - 1 ? square : (tree.get(part) ?? new Map());
      tree.set(part, next).set(Number(part), next).delete(NaN);
      tree = next as KeyTree;
    });
  });
  const parts = place.map(getter);
  return (piece) => {
    let found: KeyTree | number | undefined = root;
    for (let depth = 0; depth < parts.length && found !== undefined; depth++)
      found = (found as KeyTree).get(parts[depth](piece));
    return found as number | undefined;
  };
}

function visitPieces(source: Of<'pieces' | 'piece'>): Visitor {
  const squareOf = squareFinder(source);
  const flag = source.unless && getter(source.unless[0]);
  const visitOne = (piece: unknown, visit: Visit, key: string | number): void => {
    const square = squareOf(piece);
    if (square !== undefined && !(flag && flag(piece) === source.unless?.[1])) visit(square, piece, key);
  };
  return (list, visit) => {
    if (source.kind === 'piece') visitOne(list, visit, 0);
    else if (Array.isArray(list)) for (let at = 0; at < list.length; at++) visitOne(list[at], visit, at);
    else if (isContainer(list)) for (const key in list) visitOne(list[key], visit, key);
  };
}

/** A whole number, however it is written. One below zero is a word of 32 bits, or a BigInt of 64, with its top bit set. */
export function bitsOf(word: unknown, radix: number): number | bigint {
  if (typeof word === 'number') return word < 0 ? word >>> 0 : word;
  if (typeof word === 'bigint') return word < 0n ? BigInt.asUintN(64, word) : word;
  try {
    const prefix = /^0[xb]/i.test(word as string) && radix !== 16 ? '' : { 2: '0b', 16: '0x' }[radix];
    return bitsOf(BigInt((prefix ?? '') + (word as string).replace(/^0x|n$/gi, '')), radix);
  } catch {
    return 0;
  }
}

function visitBits({ keys, words, width, radix }: Of<'bits'>): Visitor {
  const squares = new Int32Array(words.length * width).fill(-1);
  keys.forEach((key, square) => key !== null && (squares[Number(key)] = square));
  const parts = words.map(getter);
  return (board, visit) => {
    for (let word = 0; word < parts.length; word++) {
      let rest = bitsOf(parts[word](board), radix);
      for (let first = 0; first < width && rest > 0; first += 32) {
        let bits = typeof rest === 'bigint' ? Number(BigInt.asIntN(32, rest)) : rest | 0;
        for (; bits !== 0; bits &= bits - 1) {
          const bit = first + 31 - Math.clz32(bits & -bits);
          if (bit < width && squares[word * width + bit] >= 0) visit(squares[word * width + bit], true);
        }
        rest = typeof rest === 'bigint' ? rest >> 32n : Math.floor(rest / 2 ** 32);
      }
    }
  };
}

/** Goes through whatever a source puts on squares. */
export function visitorOf(source: Source): Visitor {
  const part = getter(source.path);
  const visitor =
    source.kind === 'array'
      ? visitArray(source)
      : source.kind === 'map'
        ? visitMap(source)
        : source.kind === 'bits'
          ? visitBits(source)
          : visitPieces(source);
  return (view, visit) => visitor(part(view), visit);
}
