// What the selective search, its twin and its host must agree on. The kernel compiles this file too.
/** No line is followed further, however forced. */
export const MAX_PLY = 200;
export const MAX_PASSES = 100;
/** A search that gets this deep is in a small game, which it can afford to prove with no cut-offs. */
export const FULL_WIDTH_FROM = 40;
/** The depth of a table entry that no evaluation went into. */
export const PROVEN = 255;
/** Stands for a score that has not been worked out. */
export const UNKNOWN = -0x80000000;

/** Bits of one word: the shortcuts that a game offers, and the pieces of the search that are at work. */
export const HAS_FORCED_MOVE = 1;
export const HAS_SOUND_MOVES = 2;
export const HAS_BEST_CASE = 4;
export const USES_TABLE = 8;
export const USES_CUTS = 16;
export const USES_REDUCTIONS = 32;
export const USES_EXTENSIONS = 64;
export const USES_BLENDING = 128;
export const USES_REPETITION = 256;
export const USES_SOLVER = 512;
export const USES_MEMORY = 1024;

/** A swing is how much one ply typically changes a value. It is a running mean over about this many positions. */
export const SWING_MEMORY = 256;
/** Up to this depth, a position is cut off if a glance puts it a swing outside the window, and another for each ply. */
export const FUTILITY_DEPTH = 5;
/** From this depth, it is cut off if a search of half the depth puts it this many swings outside. */
export const PROBE_DEPTH = 4;
export const PROBE_SWINGS = 1.5;
/** A last move that gains this many swings is answered, up to this many plies past the depth of the pass. */
export const SURPRISE_SWINGS = 2;
export const SURPRISE_PLIES = 2;
/** The share of the position before it in a last move's value, which evens out the evaluator's noise. */
export const BLEND = 0.3;

/** Plies off a move's search: for each swing that it looks worse than the best, and for coming late in a deep search. */
export const PLIES_PER_SWING = 0.15;
export const WIDEST_GAP = 6;
export const PLIES_PER_LATENESS = 0.4;
/** The share of that which is taken off on the best line, and at the root. */
export const BEST_LINE_SHARE = 0.6;

export const HISTORY_LIMIT = 16384;
/** What the best history is worth in the order of moves, in swings. */
export const HISTORY_SWINGS = 1.5;
/** What a last move loses of its history when it fails. */
export const LAST_MOVE_PENALTY = 24;

/** With fewer moves left than this, the table and a look at each move cost the solver more than they save. */
export const CAREFUL_FROM = 5;
/** With more moves left than this, the solver orders them by a search, which is a ply deeper for every few. */
export const SEARCHED_ORDER_FROM = 13;
export const MOVES_PER_PLY_OF_ORDER = 3;
export const DEEPEST_ORDER = 4;
/** The solver prefers moves that leave few replies. This is what each counts against a move. */
export const REPLY_SWINGS = 1.0;
/** A game's own `solveEnd` cannot be stopped, so it is not called with fewer nodes than this to spare. */
export const END_RESERVE = 20_000;

/** What one thread tells the others at a time: this many entries at most, each from a search this deep. */
export const NEWS_ENTRIES = 1024;
export const NEWS_FROM_DEPTH = 2;
