import { Random } from '@x/core';
import { type LineUp, openLineUp } from '@x/methods/internal';

/** One move of the line-up's only agent, and how long it took, for a game that is kept elsewhere. */
export async function chooseMoveJob(
  lineUp: LineUp,
  { position, seed }: { position: string; seed: number },
): Promise<{ move: number; ms: number }> {
  const [game, agent] = await openLineUp(lineUp);
  const started = performance.now();
  return { move: agent.move(game.parse(position), new Random(seed)), ms: performance.now() - started };
}
