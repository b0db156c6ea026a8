// Shared by the kernels and their twins. Weights are whole numbers, so sums kept up move by move never drift.
export const WEIGHT_SCALE = 1024;
export const WEIGHT_LIMIT = 8;
/** What a stone, or the largest piece, shows to a network. */
export const FULL_LEVEL = 16;
export const LEVEL_SHIFT = 4;
/** The sum that one stone gives at weight 1. */
export const UNIT = FULL_LEVEL * WEIGHT_SCALE;
/** A hidden node of a substrate is linear up to the sum that four stones give at weight 1, and flat beyond. */
export const SATURATION = 4 * UNIT;
export const READOUT_SHIFT = 10;
/** A direct network judges this many mirror images at once. */
export const IMAGES = 8;
