// What the plain search and its kernel must agree on. The kernel compiles this file too.
/** Above every evaluation. A win in n plies scores `WIN - n`. */
export const WIN = 0x7fff0000;
export const INFINITE = 0x7fffffff;
export const MAX_DEPTH = 2000;
/** The longest principal line that is reported. */
export const MAX_LINE = 64;

export const ENTRY_BYTES = 16;
export const AT_LEAST = 1;
export const AT_MOST = 2;

/** Ranks for move ordering, above any history count. */
export const TABLE_MOVE_RANK = 0x7fffffff;
export const KILLER_RANK = 0x7ffffff0;

/** Closer to the horizon than this, the table costs more than it saves. */
export const TABLE_DEPTH = 2;
/** Likewise for a solver's look at each move before it orders them. */
export const SOLVER_ORDERING_DEPTH = 4;
/** A solver prefers moves that leave few replies. This is a reply's worth on the evaluator's scale. */
export const REPLY_COST = 24;
