// The hand-written evaluator's weights. The kernel compiles this file too.
export const MOBILITY = 10;
/** A disc beside an empty square gives the other side moves later. */
export const FRONTIER = -5;
export const CORNER = 80;
/** Discs beside an empty corner give it away: the X square diagonally, the C squares along the edge. */
export const X_SQUARE = -50;
export const C_SQUARE = -15;
/** A disc joined to its own corner along an edge can never be flipped. */
export const ANCHORED = 14;
/** Discs count only once fewer squares than this are empty, and more with every move. */
export const ENDGAME_EMPTIES = 14;
