// The hand-written evaluator's weights. The kernel compiles this file too.
export const PAWN = 100;
/** For each row that a pawn has advanced. */
export const ADVANCE = 4;
/** A step to a square that is not attacked, or is also defended. The side that runs out of them loses material. */
export const SAFE_STEP = 12;
/** A pawn with a friend beside it or diagonally behind it. */
export const CONNECTED = 6;
/** Nothing can stop a passed pawn, so the side whose passed pawn arrives first is all but winning. */
export const WINS_RACE = 1000;
export const RACE_STEP = -30;
