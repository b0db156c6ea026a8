// What gomoku and tic-tac-toe share with their kernel, which compiles this file too.
/** Each further stone in an open window multiplies its worth by 2 to this power. */
export const GROWTH_BITS = 3;
/** The mover gets to use its windows first. */
export const MOVER_SHARE = 3;
export const WAITER_SHARE = 2;
export const ONE_STONE_FROM_WINNING = 100000;
/** How many moves search looks at in a position. */
export const CANDIDATE_COUNT = 16;
/** Leaves room in a square's urgency for its distance from the centre, which breaks ties. */
export const URGENCY_UNIT = 64;

export const FREE_OPENING = 0;
export const OUTSIDE_OPENING = 1;
export const INSIDE_OPENING = 2;
