import type { Setting } from '@x/core';
import { featureTd } from './feature-td/method';
import type { Method } from './method';
import { mlpDe } from './mlp-de/method';

export const METHODS: Record<string, Method> = { 'feature-td': featureTd, 'mlp-de': mlpDe };
export const DEFAULT_METHOD = 'feature-td';

type Descriptions = Record<string, Omit<Setting<unknown>, 'schema'>>;

const describe = ({ settings }: Method): Descriptions =>
  Object.fromEntries(
    Object.entries(settings).map(([key, { initial, accepts, about }]) => [key, { initial, accepts, about }]),
  );

/** Every method's settings, for help texts and forms. */
export const describeMethods = (): Record<string, Descriptions> =>
  Object.fromEntries(Object.entries(METHODS).map(([name, method]) => [name, describe(method)]));
