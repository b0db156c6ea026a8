import type * as Plot from '@observablehq/plot';
import type * as Dom from 'linkedom';

/** linkedom's entry for workers is the same library in one file, which loads in a fifth of the time. */
export const drawingLibraries = (): Promise<[typeof Plot, typeof Dom]> =>
  Promise.all([import('@observablehq/plot'), import('linkedom/worker')]);
