import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe } from 'vitest';

const folder = fileURLToPath(new URL('../../shared/data/', import.meta.url));
const isPresent = existsSync(folder);

export const dataPath = (name) => folder + name;
export const readData = (name) => readFileSync(dataPath(name));

/** The reference data lies beside the checkout, because some of it is under other licences. */
export function describeWithData(name, body) {
  if (isPresent) return describe(name, body);
  console.warn(`Skipping "${name}": ../shared/data is absent.`);
  describe.skip(name, body);
}
