import { InputError } from '@x/core';
import type { Container } from './paths';
import type { Outline } from './reading';

export function kindOf(value: unknown): string {
  if (value === undefined || value === null) return value === null ? 'null' : 'missing';
  return Array.isArray(value) ? 'an array' : typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}

export const ANYTHING = 'anything';

/** Refuses a state that lacks what every sampled state has, before it can reach the rules. */
export function checkOutline(
  { kind, length, fields = [], items }: Outline,
  value: unknown,
  name: string,
): void {
  if (kind === undefined || (kind === ANYTHING && value !== undefined)) return;
  if (kindOf(value) !== kind)
    throw new InputError(
      `${name} should be ${kind === ANYTHING ? 'given' : kind}, but it is ${kindOf(value)}`,
    );
  const part = value as Container;
  if (length !== undefined && part.length !== length)
    throw new InputError(`${name} should have ${length} items, but it has ${part.length}`);
  for (const [key, outline] of fields) checkOutline(outline, part[key], `${name}.${key}`);
  if (items) (value as unknown[]).forEach((item, index) => checkOutline(items, item, `${name}.${index}`));
}
