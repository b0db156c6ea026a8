import { hashJson } from '../reading/hash-json';
import { isContainer } from '../reading/paths';
import { child, type Column, itemsOf, keysOf, leafPaths, share, some } from './field';

const STEPS_LOOKED_AT = 300;
/** A record in text may end with a result or a mark that the next move replaces. */
const LOOSE_END = 8;
const MIN_TEXT = 6;
const MIN_KEYS = 40;
const MOST_PILED = 0.6;
const TOP = [0, 1, 2];

function extendsList(before: unknown[], after: unknown[]): boolean {
  const added = after.length - before.length;
  const same = (at: number, shift: number): boolean => hashJson(before[at]) === hashJson(after[at + shift]);
  const ends = [0, before.length - 1];
  return (
    added >= 0 && (before.length === 0 || [0, added].some((shift) => ends.every((at) => same(at, shift))))
  );
}

function extendsValue(before: unknown, after: unknown): boolean {
  if (Array.isArray(before)) return Array.isArray(after) && extendsList(before, after);
  if (typeof before === 'string')
    return (
      typeof after === 'string' &&
      after.length >= before.length &&
      after.startsWith(before.slice(0, Math.max(before.length >> 1, before.length - LOOSE_END)))
    );
  return isContainer(before) && isContainer(after) && Object.keys(before).every((key) => key in after);
}

const lengthOf = (value: unknown): number =>
  typeof value === 'string' || Array.isArray(value) ? value.length : Object.keys(value ?? {}).length;

/** Whether a list, a text or a table of counts only ever grows, and does so on many moves. */
export function isLog({ values }: Column, steps: readonly number[]): boolean {
  const pairs = some(steps, STEPS_LOOKED_AT).map((step) => [values[step - 1], values[step]]);
  if (share(pairs, ([before, after]) => lengthOf(after) > lengthOf(before)) < 0.2) return false;
  if (share(pairs, ([before, after]) => lengthOf(before) === 0 || extendsValue(before, after)) < 0.97)
    return false;
  const last = pairs[pairs.length - 1][1];
  if (typeof last === 'string') return pairs.some(([, after]) => lengthOf(after) >= MIN_TEXT);
  return Array.isArray(last) || keysOf(pairs.map(([, after]) => after)).length >= MIN_KEYS;
}

/** Whether a log grows on too few moves to be a record of them, as a pile of what one seat has taken does. */
export const isPile = ({ values }: Column, steps: readonly number[]): boolean =>
  values.every(Array.isArray) &&
  share(steps, (step) => lengthOf(values[step]) > lengthOf(values[step - 1])) < MOST_PILED;

/** Of a deck, which is only ever drawn from near one end: the next few cards. */
export function topsOf(field: Column, steps: readonly number[]): Column[] {
  const deals = steps
    .map((step) => [itemsOf(field.values[step - 1]), itemsOf(field.values[step])])
    .filter(([before, after]) => after.length < before.length && after.length > TOP.length + 1);
  const keeps = (part: (list: unknown[], length: number) => unknown[]): boolean =>
    deals.length > 3 &&
    deals.every(
      ([before, after]) =>
        hashJson(part(before, after.length - TOP.length)) ===
        hashJson(part(after, after.length - TOP.length)),
    );
  const ends = keeps((list, length) => list.slice(-length))
    ? TOP
    : keeps((list, length) => list.slice(0, length))
      ? TOP.map((index) => -1 - index)
      : [];
  return ends.flatMap((end) => {
    const card = child(field, end);
    return leafPaths(card.values)
      .slice(0, 3)
      .map((path) => path.reduce(child, card));
  });
}
