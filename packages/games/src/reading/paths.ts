import type { Leaf, Path } from './reading';
import { textParser } from './text';

export type Getter = (root: unknown) => unknown;
export type Container = Record<string | number, unknown>;

export const isContainer = (value: unknown): value is Container =>
  typeof value === 'object' && value !== null;

function stepper(step: Path[number]): Getter {
  if (typeof step === 'object' && 'count' in step)
    return (list) =>
      Array.isArray(list) ? list.reduce((count, item) => count + Number(item === step.count), 0) : 0;
  if (typeof step === 'object') return textParser(step);
  // Each kind of key has a function of its own, which the engine then compiles for that kind alone.
  if (step === 'args') return (value) => (value as Container | undefined)?.args;
  if (typeof step === 'string') return (value) => (value as Container | undefined)?.[step];
  if (step >= 0)
    return (value) => (Array.isArray(value) ? value[step] : (value as Container | undefined)?.[step]);
  return (value) => (value as unknown[] | undefined)?.[(value as unknown[]).length + step];
}

/** Gives undefined wherever the path breaks off. */
export function getter(path: Path): Getter {
  const steps = path.map(stepper);
  if (steps.length <= 1) return steps[0] ?? ((root) => root);
  const [first, second] = steps;
  if (steps.length === 2) return (root) => second(first(root));
  return (root) => {
    let value = root;
    for (let index = 0; index < steps.length; index++) value = steps[index](value);
    return value;
  };
}

export const valueAt = (root: unknown, path: Path): unknown => getter(path)(root);

/** A copy with one part replaced, which shares all the rest. */
export function replaced(root: unknown, path: readonly (string | number)[], value: unknown): unknown {
  if (path.length === 0) return value;
  if (!isContainer(root)) return root;
  const copy = (Array.isArray(root) ? root.slice() : { ...root }) as Container;
  copy[path[0]] = replaced(root[path[0]], path.slice(1), value);
  return copy;
}

/** A value as a reading holds it. Of an object it keeps only that there is one. */
export function leafOf(value: unknown): Leaf {
  if (typeof value === 'object') return value === null ? null : true;
  if (typeof value === 'number') return Number.isFinite(value) ? value + 0 : String(value);
  return typeof value === 'bigint' ? String(value) : ((value ?? null) as Leaf);
}

/** The ways in which people write that there is nothing. */
export const isBlank = (value: unknown): boolean =>
  value === undefined || value === null || value === false || value === -1 || value === '' || value === '-';
