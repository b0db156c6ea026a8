/** One Monte Carlo search, under way. */
export interface Growth {
  isForced(): boolean;
  isProven(): boolean;
  /** One playout. False if time ran out first. */
  simulate(deadline: number): boolean;
  best(): { move: number; value: number };
}
