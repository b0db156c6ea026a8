import { expect, test } from 'vitest';
import { LOADERS } from '../lists/loaders';
import { LOADERS_ON_DEMAND } from '../lists/loaders-on-demand';
import { METHODS } from '../lists/methods';

test.each(Object.entries(METHODS))(
  'a page and a worker get the loader that %s brings',
  async (name, { loader }) => {
    expect(LOADERS[name]).toBe(loader);
    expect(await LOADERS_ON_DEMAND[name](false)).toBe(loader);
  },
);
