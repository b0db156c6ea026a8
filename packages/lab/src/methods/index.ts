import { lookUp } from '@x/core';
import { featureTd } from './feature-td/method';
import type { Method } from './method';
import { mlpDe } from './mlp-de/method';

export const METHODS: Record<string, Method> = { 'feature-td': featureTd, 'mlp-de': mlpDe };
export const DEFAULT_METHOD = 'feature-td';

/** Every method's settings, for help texts and forms. */
export function describeMethods(): Record<
  string,
  Record<string, { initial: unknown; accepts: string; about: string }>
> {
  const describe = (name: string): object =>
    Object.fromEntries(
      Object.entries(lookUp('method', name, METHODS).settings).map(([key, { initial, accepts, about }]) => [
        key,
        { initial, accepts, about },
      ]),
    );
  return Object.fromEntries(Object.keys(METHODS).map((name) => [name, describe(name)])) as ReturnType<
    typeof describeMethods
  >;
}
