import type { Position, Random } from '@x/core';
import type { Analysis } from '../limits/budget';

/** One of the ways to search a duel. It chooses among `moves`, whose order settles ties. */
export type Thinker = (
  position: Position,
  moves: number[],
  maxNodes: number,
  deadline: number,
  random?: Random,
) => Analysis;

/** Searches on other threads, which work on the same position and trade what they find. */
export interface Team {
  /** 0 for the search that chooses the move. */
  readonly place: number;
  /** Sends these words to the others, and hands over each batch of theirs. False once this search should stop. */
  trade(found: Int32Array, take: (theirs: Int32Array) => void): boolean;
}

const MS_BETWEEN_TRADES = 0.25;

/** A clock that also trades now and then. It says that all time is up when the team has moved on. */
export function tradingClock(
  team: Team | undefined,
  gather: () => Int32Array,
  take: (theirs: Int32Array) => void,
): () => number {
  let nextTrade = team ? 0 : Infinity;
  return () => {
    const now = performance.now();
    if (now < nextTrade) return now;
    if (!team?.trade(gather(), take)) return Infinity;
    nextTrade = now + MS_BETWEEN_TRADES;
    return now;
  };
}
