// What the plain player and its kernel must agree on. The kernel compiles this file too.
/** The squared loss's target for the teacher's move: the end of the paper's scale. */
export const TARGET = 0.9;
/** Lessons follow the network's own move this often, so that it learns to get out of its own mistakes. */
export const OWN_MOVE_CHANCE = 0.5;
