import type { Permutation } from '@x/core';
import { type Container, getter, isContainer, valueAt } from '../reading/paths';
import type { Path, Source, TextStep } from '../reading/reading';
import { bitsOf, keyParts, visitorOf } from '../reading/sources';
import { ROW_END } from '../reading/text';

const joined = (parts: readonly string[], marks: readonly string[]): string =>
  parts.map((part, index) => part + (marks[index] ?? '')).join('');

function spelled(step: TextStep, parsed: unknown, original: string): string | string[] {
  if ('split' in step)
    return joined(
      parsed as string[],
      [...original].filter((character) => step.split.includes(character)),
    );
  if (step.parse === 'symbols') {
    const parts = (parsed as (string | string[])[]).map((row) => [row].flat().join(''));
    return Array.isArray(original) ? parts : joined(parts, original.match(ROW_END) ?? []);
  }
  if (step.parse === 'json') return JSON.stringify(parsed);
  if (step.parse === 'pieces') throw new Error('a list of pieces in text cannot be written back');
  const rows = (parsed as (string | null)[][]).map((row) => row.map((piece) => piece ?? ' ').join(''));
  return rows.join('/').replace(/ +/g, ({ length }) => String(length)) + (/\[.*/.exec(original)?.[0] ?? '');
}

/** A copy with one part replaced, even one within text. It throws where that cannot be done. */
export function withValue(root: unknown, path: Path, value: unknown): unknown {
  if (path.length === 0) return value;
  const [step, ...rest] = path;
  const inner = withValue(valueAt(root, [step]), rest, value);
  if (typeof step === 'object') return spelled(step as TextStep, inner, root as string);
  if (typeof root === 'string')
    return root.slice(0, step as number) + inner + root.slice((step as number) + 1);
  const copy = (Array.isArray(root) ? root.slice() : { ...(root as object) }) as Container;
  copy[step] = inner;
  return copy;
}

/** In the same type as `like`. */
function wordLike(like: unknown, bits: bigint, radix: number): unknown {
  if (typeof like === 'string') return (/^0x/.test(like) ? '0x' : '') + bits.toString(radix);
  return typeof like === 'bigint'
    ? bits
    : (like as number) < 0
      ? Number(BigInt.asIntN(32, bits))
      : Number(bits);
}

function rearrangedPart(part: unknown, source: Source, to: Permutation): unknown {
  const { keys } = source;
  const found: { square: number; item: unknown; key?: string | number }[] = [];
  visitorOf({ ...source, path: [] })(part, (square, item, key) => found.push({ square, item, key }));
  const keyOf = (square: number): string => keys[to[square]] as string;
  if (source.kind === 'map')
    return Object.fromEntries([
      ...keys.flatMap((key) =>
        key !== null && key in (part as object) && (part as Container)[key] === null
          ? [[keyOf(keys.indexOf(key)), null]]
          : [],
      ),
      ...found.map(({ square, item }) => [keyOf(square), item]),
    ]);
  if (source.kind === 'array') {
    // Only what the aspects read is moved, since a square's object may also say where it lies.
    const moved = (item: unknown): Path[] =>
      isContainer(item) && found.length === keys.filter(Boolean).length
        ? [...new Set(source.aspects.map(({ of }) => of[0]))].map((first) => [first])
        : [[]];
    return keys.reduce((table, key, square) => {
      const item = key === null ? undefined : valueAt(part, keyParts(key));
      return key === null
        ? table
        : moved(item).reduce(
            (next, path) => withValue(next, [...keyParts(keyOf(square)), ...path], valueAt(item, path)),
            table,
          );
    }, part);
  }
  if (source.kind === 'bits') {
    const all = found.reduce((bits, { square }) => bits | (1n << BigInt(keyOf(square))), 0n);
    return source.words.reduce((board, path, word) => {
      const bits = BigInt.asUintN(source.width, all >> BigInt(word * source.width));
      const like = getter(path)(part);
      return BigInt(bitsOf(like, source.radix)) === bits
        ? board
        : withValue(board, path, wordLike(like, bits, source.radix));
    }, part);
  }
  return found.reduce((list, { square, item, key }) => {
    const parts = source.place.length > 1 ? keyOf(square).split(',') : [keyOf(square)];
    const piece = source.place.reduce(
      (next, path, at) =>
        withValue(next, path, typeof valueAt(item, path) === 'number' ? Number(parts[at]) : parts[at]),
      item,
    );
    return source.kind === 'piece' ? piece : withValue(list, [key as string | number], piece);
  }, part);
}

/** A state in which what stood on square `i` stands on `to[i]`. */
export const rearranged = (json: unknown, sources: readonly Source[], to: Permutation): unknown =>
  sources.reduce(
    (next, source) => withValue(next, source.path, rearrangedPart(valueAt(next, source.path), source, to)),
    json,
  );
