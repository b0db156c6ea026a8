// What the plain code and the kernels must agree on. The kernels compile this file too.
/** Weights are stored as whole numbers of this many to the unit. */
export const WEIGHT_SCALE = 512;
/** Indexes are updated this many at a time. */
export const LANES = 32;
/** One word counts both sides' pieces: the second's start at this bit. */
export const SECOND_SIDE_BIT = 16;
/** Added to a weight's summed squared errors, so that its first steps are not wild. */
export const PRIOR_SQUARES = 1;
