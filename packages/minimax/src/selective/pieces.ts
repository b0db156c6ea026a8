import {
  USES_BLENDING,
  USES_CUTS,
  USES_EXTENSIONS,
  USES_MEMORY,
  USES_REDUCTIONS,
  USES_REPETITION,
  USES_SOLVER,
  USES_TABLE,
} from './constants';

/** The parts of the selective search, as bits, so that a benchmark can weigh each by leaving it out. */
export const PIECES = {
  'scores from the table': USES_TABLE,
  'cut-offs by margins': USES_CUTS,
  reductions: USES_REDUCTIONS,
  extensions: USES_EXTENSIONS,
  blending: USES_BLENDING,
  repetition: USES_REPETITION,
  'the solver': USES_SOLVER,
  'the table kept between moves': USES_MEMORY,
};

export const ALL_PIECES = 2 * USES_MEMORY - USES_TABLE;
