import {
  type GameRecord,
  type MatchOptions,
  type MatchResult,
  MatchTally,
  type PairPlan,
  planMatch,
  playPair,
} from '@x/arena';
import type { Game } from '@x/core';
import { type AgentReference, type LineUp, lineUpOf, type MatchHooks, openLineUp } from '@x/methods/internal';
import type { Runner } from '@x/runner';

/** Long enough to keep threads busy, and short enough for progress and Ctrl-C. */
const BATCH_MS = 300;

export async function playPairJob(lineUp: LineUp, plan: PairPlan): Promise<GameRecord[]> {
  const [game, a, b] = await openLineUp(lineUp);
  return playPair(game, a, b, plan);
}

/** Stops early on the signal or after `seconds`, having played at least one pair. */
export async function runMatch(
  game: Game,
  runner: Runner,
  agents: AgentReference[],
  { signal, onGame, seconds = Infinity, ...options }: MatchOptions & MatchHooks & { seconds?: number },
): Promise<MatchResult> {
  const plans = planMatch(options);
  const lineUp = lineUpOf(game, agents);
  const planned = plans.reduce((sum, { games }) => sum + games, 0);
  const tally = new MatchTally(options);
  let deadline: number | undefined;
  for (let first = 0, size = 2 * runner.workers; first < plans.length;) {
    const started = performance.now();
    const batch = plans.slice(first, (first += size));
    for (const [pair, records] of (await runner.run(playPairJob, lineUp, batch)).entries()) {
      tally.add(batch[pair], records);
      records.forEach((record, index) => onGame?.(record, index === 0, planned));
      // The rest of the batch is dropped, so that the match ends on the same game on any number of threads.
      if (tally.isSettled()) return tally.result();
    }
    // The first batch also sets the agents up, which is not counted against the limit.
    deadline ??= Math.min(performance.now(), started + BATCH_MS) + 1000 * seconds;
    if (signal?.aborted || performance.now() > deadline) break;
    if (performance.now() - started < BATCH_MS) size *= 2;
  }
  return tally.result();
}
