import { type Board, signOf } from '@x/core';

export interface SelfPlayJob {
  /** Whole games are played until there are this many. */
  positions: number;
  /** The mean chance of a random move. */
  exploration: number;
  /** How far a target looks down the game: 0 is the search's value, 1 the result. */
  lambda: number;
  seed: number;
  /** The share of games that begin at the real start, where the rest have a random opening. None by default. */
  starts?: number;
  /** The chance that a game is taken up again, with another move, just before its value changed the most. */
  revisits?: number;
  /** The share of games, all short, in which one side grabs pieces. */
  greed?: number;
  /** How much worse than the best, on average, the worst move is that may be played as if it were the best. */
  variety?: number;
  /** The tables look one ply ahead in the place of the search. A varied move then ends no λ-return. */
  isOnePly?: boolean;
  /** Above 0, the end of a game is worth its margin over this many points, squashed, and not just its result. */
  marginUnit?: number;
  /** Positions with no more moves left than this are solved, where a game counts those. Beyond 12 it is 12. */
  exactMoves?: number;
  /** Above 0, rules in JavaScript under a search with a kernel try only so many moves, which the tables choose. */
  shortlist?: number;
}

export type FullJob = Required<SelfPlayJob>;

export const MAX_EXACT_MOVES = 12;

/** What is left out draws no lots, so a seed keeps its games. */
export function fillJob({
  starts = 0,
  revisits = 0,
  greed = 0,
  variety = 0,
  isOnePly = false,
  marginUnit = 0,
  exactMoves = 0,
  shortlist = 0,
  ...rest
}: SelfPlayJob): FullJob {
  const exact = Math.min(exactMoves, MAX_EXACT_MOVES);
  return { ...rest, starts, revisits, greed, variety, isOnePly, marginUnit, exactMoves: exact, shortlist };
}

/** For each state, 1 if it is the first side's piece and -1 if it is the second's. */
export const pieceSigns = ({ states }: Board): number[] =>
  states.map(({ owner }) => (owner === null ? 0 : signOf(owner)));
