import { identity } from '@x/core';
import { bitsOf } from '../reading/sources';
import { type Column, type Field, present, some, tally } from './field';
import { MAX_SQUARES } from './places';
import { isNumberText } from './text-fields';

const MIN_WIDTH = 6;
const HALF = /(lo|low|hi|high)(bits|word)?$/i;

interface Word {
  column: Column;
  radix: number;
  values: bigint[];
  width: number;
}

const widthOf = (bits: bigint): number => (bits === 0n ? 0 : bits.toString(2).length);
const countOf = (bits: bigint): number => bits.toString(2).replaceAll('0', '').length;

function wordOf(column: Column): Word | undefined {
  const found = present(column.values);
  const isWhole = (value: unknown): boolean =>
    typeof value === 'bigint' ||
    Number.isSafeInteger(value) ||
    (typeof value === 'string' && isNumberText(value));
  if (found.length < column.values.length || !found.every(isWhole)) return undefined;
  const texts = found.filter((value) => typeof value === 'string');
  const radix = texts.some((text) => /[a-f]|^0x/i.test(text))
    ? 16
    : texts.length > 0 && texts.every((text) => /^[01]+$/.test(text))
      ? 2
      : 10;
  // A number just below zero is a lead or a debt.
  if (
    found.every((value) => typeof value === 'number' && Math.abs(value) < 4096) &&
    found.some((value) => (value as number) < 0)
  )
    return undefined;
  const values = found.map((value) => BigInt(bitsOf(value, radix)));
  const width = widthOf(values.reduce((all, bits) => all | bits));
  return width <= MAX_SQUARES ? { column, radix, values, width } : undefined;
}

const flipsOf = ({ values }: Word, steps: readonly number[], gap: number): [bigint, bigint][] =>
  some(
    steps.filter((step, index) => gap === 1 || steps[index - 1] === step - 1),
    400,
  )
    .map((step): [bigint, bigint] => [values[step - gap], values[step]])
    .filter(([before, after]) => before !== after);

/**
 * A count changes at its low end, and a hash changes half of its bits; a bitboard changes a few, anywhere.
 * One that holds the mover's pieces is compared with itself two moves before.
 */
function isBitboard(word: Word, steps: readonly number[]): boolean {
  if (word.width < MIN_WIDTH || word.values.every((bits) => countOf(bits) <= 1 && word.width < 16))
    return false;
  return [1, 2].some((gap) => {
    const flips = flipsOf(word, steps, gap);
    const lowest = tally(flips.map(([before, after]) => widthOf((before ^ after) & -(before ^ after))));
    const flipped = flips.reduce((sum, [before, after]) => sum + countOf(before ^ after), 0) / flips.length;
    const carries =
      flips.every(([before, after]) => after > before) && flips.some(([before, after]) => before & ~after);
    const commonest = Math.max(...lowest.values()) / flips.length;
    return (
      lowest.size >= 4 && commonest <= (carries ? 0.2 : 0.36) && flipped <= Math.max(2.5, 0.3 * word.width)
    );
  });
}

/** Two sides' pieces never share a square, and kings lie within the pieces. Words of one bitboard do neither. */
function overlap(a: Word, b: Word): boolean {
  const always = (test: (x: bigint, y: bigint) => boolean): boolean =>
    a.values.every((x, at) => test(x, b.values[at]));
  return (
    !always((x, y) => (x & y) === 0n) && !always((x, y) => (x & y) === x) && !always((x, y) => (x & y) === y)
  );
}

function fieldOf(parent: Column, words: Word[]): Field {
  const [{ column, radix }] = words;
  const widest = Math.max(...words.map(({ width }) => width));
  const width =
    words.length === 1
      ? Math.ceil((widest + 2) / 32) * 32
      : widest > 25
        ? Math.ceil(widest / 32) * 32
        : widest;
  const seen = (words.length - 1) * width + words[words.length - 1].width;
  const isWhole = words.length === 1;
  return {
    ...(isWhole
      ? column
      : {
          ...parent,
          name: HALF.test(column.name) ? column.name.replace(HALF, '').replace(/[._]$/, '') : parent.name,
        }),
    kind: 'table',
    candidate: {
      source: {
        kind: 'bits',
        path: isWhole ? column.path : parent.path,
        words: words.map((word) => word.column.path.slice((isWhole ? column : parent).path.length)),
        width: isWhole ? Math.max(width, 64) : width,
        radix,
      },
      places: identity(seen).map((bit) => [bit]),
      keyAt: ([bit]) =>
        bit >= 0 && bit < (isWhole ? Math.max(width, 64) : words.length * width) ? String(bit) : null,
      isDense: false,
    },
  };
}

/** The bitboards among the fields of one object or array, and the columns that they use. */
export function bitFields(
  parent: Column,
  columns: Column[],
  steps: readonly number[],
): { fields: Field[]; used: Column[] } {
  const words = columns.flatMap((column) => wordOf(column) ?? []);
  const sure = words.filter((word) => isBitboard(word, steps));
  const isList = typeof columns[0]?.path.at(-1) === 'number';
  const isSplit =
    isList &&
    words.length === columns.length &&
    words.length > 1 &&
    overlap(words[0], words[1]) &&
    sure.length > words.length / 2;
  // In a list of many, such as chess's kinds of piece and colours, a pair that overlaps settles nothing.
  if (isSplit && (words.length === 2 || words.every(({ width }) => width <= 25)))
    return { fields: [fieldOf(parent, words)], used: columns };
  const stem = ({ column }: Word): string => column.name.replace(HALF, '');
  const isHalf = (word: Word): boolean =>
    HALF.test(word.column.name) && words.filter((other) => stem(other) === stem(word)).length === 2;
  // Kings may be too rare to show how they change, but they stand where pieces stand.
  const liesWithin = ({ values, width }: Word): boolean =>
    sure.length > 0 &&
    width >= MIN_WIDTH &&
    values.every((bits, at) => (bits & ~sure.reduce((all, other) => all | other.values[at], 0n)) === 0n);
  const boards = words.filter((word) => isHalf(word) || sure.includes(word) || liesWithin(word));
  const isHigh = ({ column }: Word): number => Number(/hi(gh)?(bits|word)?$/i.test(column.name));
  const groups = [...new Set(boards.map((word) => (isHalf(word) ? stem(word) : word)))].map((key) =>
    typeof key === 'string'
      ? boards
          .filter((word) => isHalf(word) && stem(word) === key)
          .sort((a, b) => isHigh(a) - isHigh(b))
          .map((word, at) => (at === 0 ? { ...word, width: Math.max(word.width, 32) } : word))
      : [key],
  );
  return { fields: groups.map((group) => fieldOf(parent, group)), used: boards.map(({ column }) => column) };
}
