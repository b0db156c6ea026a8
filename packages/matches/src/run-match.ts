import {
  type GameRecord,
  type MatchOptions,
  type MatchResult,
  MatchTally,
  planRounds,
  playPair,
  type RoundPlan,
  type ScoreOptions,
  type ScoreResult,
  ScoreTally,
} from '@x/arena';
import type { GeneralGame } from '@x/core';
import { type AgentReference, type LineUp, lineUpOf, type MatchHooks, openLineUp } from '@x/methods/internal';
import type { Runner } from '@x/runner';

/** Long enough to keep threads busy, and short enough for progress and Ctrl-C. */
const BATCH_MS = 300;

type Limits = MatchHooks & { seconds?: number };

export async function playPairJob(lineUp: LineUp, plan: RoundPlan): Promise<GameRecord[]> {
  const [game, a, b = a] = await openLineUp(lineUp);
  return playPair(game, a, b, plan);
}

/** Hands each round to `add`, in order, until that says enough. Stops early on the signal or after `seconds`. */
async function runRounds(
  game: GeneralGame,
  runner: Runner,
  agents: AgentReference[],
  { signal, onGame, seconds = Infinity, ...options }: MatchOptions & Limits,
  add: (plan: RoundPlan, records: GameRecord[]) => boolean,
): Promise<void> {
  const plans = planRounds(game.sides.length, options);
  const lineUp = lineUpOf(game, agents);
  const planned = plans.reduce((sum, { games }) => sum + games, 0);
  let deadline: number | undefined;
  for (let first = 0, size = (game.sides.length > 2 ? 1 : 2) * runner.workers; first < plans.length;) {
    const started = performance.now();
    const batch = plans.slice(first, (first += size));
    const rounds = await runner.run(playPairJob, lineUp, batch).catch((error) => {
      // The signal made the runner drop this batch, and the earlier ones still count.
      if (signal?.aborted && error === signal.reason && batch[0] !== plans[0]) return [];
      throw error;
    });
    for (const [round, records] of rounds.entries()) {
      const isEnough = add(batch[round], records);
      records.forEach((record, seat) => onGame?.(record, seat === 0, planned, seat));
      // The rest of the batch is dropped, so that the match ends on the same game on any number of threads.
      if (isEnough) return;
    }
    // The first batch also sets the agents up, which is not counted against the limit.
    deadline ??= Math.min(performance.now(), started + BATCH_MS) + 1000 * seconds;
    if (signal?.aborted || performance.now() > deadline) break;
    if (performance.now() - started < BATCH_MS) size *= 2;
  }
}

/** Plays at least one round, however early it is stopped. */
export async function runMatch(
  game: GeneralGame,
  runner: Runner,
  agents: AgentReference[],
  options: MatchOptions & Limits,
): Promise<MatchResult> {
  const tally = new MatchTally({ sprt: options.sprt, margin: options.margin }, game.sides.length);
  await runRounds(
    game,
    runner,
    agents,
    options,
    (plan, records) => (tally.add(plan, records), tally.isSettled()),
  );
  return tally.result();
}

/** Like `runMatch`, for a game of one seat. One that lists its starts is played from each, once by default. */
export async function runScore(
  game: GeneralGame,
  runner: Runner,
  agent: AgentReference,
  options: ScoreOptions & Limits,
): Promise<ScoreResult> {
  const tally = new ScoreTally(game);
  const starts = options.openingPlies ? undefined : game.starts?.();
  const openings = options.openings ?? starts?.map((start) => ({ position: start.format(), moves: [] }));
  const terms = { ...options, openings, games: options.games ?? openings?.length };
  await runRounds(game, runner, [agent], terms, (_, records) => (tally.add(records), false));
  return tally.result();
}
