// What plain self-play and its kernel must agree on. The kernel compiles this file too.
/** A greedy side grabs pieces until a ply that is drawn from below this, with this share of its moves. */
export const GREEDY_PLIES = 48;
export const GREEDY_SHARE = 0.85;
/** Lots are drawn among equally greedy moves, from so many. */
export const LOTS = 256;
/** A game is taken up again fewer plies than this before its surprise. */
export const MOST_PLIES_BACK = 4;
/** Under a deeper search, this share of the plies also looks one ply ahead, for a move nearly as good. */
export const VARIED_SHARE = 0.5;
/** Above every margin. */
export const UNBOUNDED = 0x7fffffff;
