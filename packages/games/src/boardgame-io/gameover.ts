import { type Result, RulesError } from '@x/core';
import { show } from '../user-game/rules';

const forWinner = (winner: unknown): Result | undefined =>
  winner === '0' || winner === 0 ? 1 : winner === '1' || winner === 1 ? -1 : undefined;

/** The shapes that boardgame.io games commonly end with. */
export function readGameover(gameover: unknown): Result {
  const { winner, winners, draw } = Object(gameover) as Record<string, unknown>;
  if (gameover === true || draw === true) return 0;
  const shares = (Array.isArray(winners) ? winners : [winner ?? gameover]).map(forWinner);
  if (!shares.includes(undefined))
    return Math.sign((shares as number[]).reduce((sum, share) => sum + share, 0)) as Result;
  throw new RulesError(
    `the game ends with ${show(gameover)}, which names no winner that we can read; give a readResult function that turns it into 1, 0 or -1 for player 0`,
  );
}
