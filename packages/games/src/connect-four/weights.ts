// The hand-written evaluator's weights. The kernel compiles this file too.
/** Windows of four that the other side has not touched, by the stones in them. */
export const OPEN_ONE = 1;
export const OPEN_TWO = 5;
/** An empty square that would complete four. */
export const THREAT = 20;
/** When the board fills, x gets the odd rows and o the even ones, so threats there decide endgames. */
export const THREAT_ON_OWN_ROW = 50;
/** The mover can complete four, or cannot stop the other side from doing so. */
export const DECIDED = 2000;
