import { InputError } from '@x/core';

type Checker = (value: unknown) => void;

function kindOf(value: unknown): string {
  if (value === undefined || value === null) return value === null ? 'null' : 'missing';
  return Array.isArray(value) ? 'an array' : typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}

/**
 * Refuses a state that lacks what every sampled state has, before it can reach the rules. Samples are
 * few, so it leaves alone whatever might well be different later in a game.
 */
export function stateChecker(samples: unknown[], path: string): Checker {
  const kind = kindOf(samples[0]);
  if (kind === 'null' || kind === 'missing' || samples.some((sample) => kindOf(sample) !== kind))
    return () => {};
  const isContainer = typeof samples[0] === 'object';
  const isConstant = !isContainer && new Set(samples).size === 1;
  const parts = isContainer ? (samples as Record<string, unknown>[]) : [];
  const length =
    kind === 'an array' && parts.every((part) => part.length === parts[0].length)
      ? (parts[0].length as number)
      : 0;
  const fields = Object.keys(parts[0] ?? {}).map((key) => ({
    key,
    check: stateChecker(
      parts.map((part) => part[key]),
      `${path}.${key}`,
    ),
  }));

  return (value) => {
    if (isConstant && value !== undefined) return;
    if (kindOf(value) !== kind) throw new InputError(`${path} should be ${kind}, but it is ${kindOf(value)}`);
    const part = value as Record<string, unknown>;
    if (length > 0 && part.length !== length)
      throw new InputError(`${path} should have ${length} items, but it has ${part.length}`);
    for (const { key, check } of fields) check(part[key]);
  };
}
