// What plain self-play and its kernel must agree on. The kernel compiles this file too.
/** A game with a greedy side is left after so many plies, since a wipe-out comes early or not at all. */
export const GREEDY_PLIES = 26;
/** The share of those games that begin at the real start, and of that side's moves that grab pieces. */
export const GREEDY_STARTS = 0.6;
export const GREEDY_SHARE = 0.85;
/** Lots are drawn among equally greedy moves, from so many. */
export const LOTS = 256;
/** A game is taken up again fewer plies than this before its surprise. */
export const MOST_PLIES_BACK = 4;
/** Under a deeper search, this share of the plies also looks one ply ahead, for a move nearly as good. */
export const VARIED_SHARE = 0.5;
/** Above every margin. */
export const UNBOUNDED = 0x7fffffff;
