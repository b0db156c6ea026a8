import {
  type GameRecord,
  type MatchOptions,
  type MatchResult,
  MatchTally,
  type PairPlan,
  planMatch,
  playPair,
} from '@x/arena';
import type { Agent } from '@x/core';
import { agentFor, type AgentReference, type AgentSource, referTo } from '../agents/agent-source';
import { gameFor, type GameReference, type GameSource } from '../games/load-game';
import { writeOutput } from '../files';
import { checkRecordPath, readOpenings } from '../games/record-file';
import { jobCache, newCacheKey } from '../job-cache';
import { type RunOptions, withWorkbench, type Workbench } from '../workbench';

/** Long enough to keep threads busy, and short enough for progress and Ctrl-C. */
const BATCH_MS = 300;

interface Fixture {
  key: number;
  game: GameReference;
  agents: AgentReference[];
}

const cachedAgents = jobCache<Agent[]>();

export async function playPairJob(fixture: Fixture, plan: PairPlan): Promise<GameRecord[]> {
  const game = await gameFor(fixture.game);
  const [a, b] = cachedAgents(fixture.key, () => fixture.agents.map((agent) => agentFor(game, agent)));
  return playPair(game, a, b, plan);
}

export interface MatchHooks {
  signal?: AbortSignal;
  /** Called with every game, in order. `aFirst` says whether A was the first player. */
  onGame?(record: GameRecord, aFirst: boolean, planned: number): void;
}

/** Stops early on the signal or after `seconds`, having played at least one pair. */
export async function runMatch(
  { reference, runner }: Workbench,
  agents: AgentReference[],
  { signal, onGame, seconds = Infinity, ...options }: MatchOptions & MatchHooks & { seconds?: number },
): Promise<MatchResult> {
  const plans = planMatch(options);
  const fixture = { key: newCacheKey(), game: reference, agents };
  const planned = plans.reduce((sum, { games }) => sum + games, 0);
  const tally = new MatchTally();
  let deadline: number | undefined;
  for (let first = 0, size = 2 * runner.workers; first < plans.length;) {
    const started = performance.now();
    const batch = plans.slice(first, (first += size));
    (await runner.run(playPairJob, fixture, batch)).forEach((records, pair) => {
      tally.add(batch[pair], records);
      records.forEach((record, index) => onGame?.(record, index === 0, planned));
    });
    // The first batch also sets the agents up, which is not counted against the limit.
    deadline ??= Math.min(performance.now(), started + BATCH_MS) + 1000 * seconds;
    if (signal?.aborted || performance.now() > deadline) break;
    if (performance.now() - started < BATCH_MS) size *= 2;
  }
  return tally.result();
}

export interface MatchRequest extends Omit<MatchOptions, 'openings'>, RunOptions, MatchHooks {
  game: GameSource;
  /** A list, or the path of a file of positions, transcripts or Gomocup openings. */
  openings?: MatchOptions['openings'] | string;
}

/** Sets up everything that `match` and `tournament` share, and refuses a bad agent before any game is played. */
export function withContestants<Value>(
  sources: readonly AgentSource[],
  { game, workers, onNote, openings, ...options }: MatchRequest,
  use: (play: (a: number, b: number) => Promise<MatchResult>) => Promise<Value>,
): Promise<Value> {
  const holdsCode = sources.some((source) => typeof source !== 'string' && 'move' in source);
  return withWorkbench(
    game,
    { workers, onNote },
    async (bench) => {
      const agents = await Promise.all(sources.map((source) => referTo(bench.game, source)));
      for (const agent of agents) agentFor(bench.game, agent);
      const list = typeof openings === 'string' ? await readOpenings(bench.game, openings) : openings;
      const games = options.games ?? (list && 2 * list.length);
      return use((a, b) => runMatch(bench, [agents[a], agents[b]], { ...options, games, openings: list }));
    },
    holdsCode,
  );
}

interface MatchSides {
  a: AgentSource;
  b: AgentSource;
  /** A new file for the games, one a line, which `replay` reads. */
  record?: string;
}

/** Plays paired openings in both colours, on every core. By default 100 games, or two for each listed opening. */
export function match({ a, b, record: path, ...request }: MatchRequest & MatchSides): Promise<MatchResult> {
  const names = [a, b].map((source, index) => (typeof source === 'string' ? source : 'AB'[index]));
  const lines: string[] = [];
  function onGame(record: GameRecord, aFirst: boolean, planned: number): void {
    if (path !== undefined)
      lines.push(`${JSON.stringify({ players: aFirst ? names : names.toReversed(), ...record })}\n`);
    request.onGame?.(record, aFirst, planned);
  }
  return withContestants([a, b], { ...request, onGame }, async (play) => {
    if (path === undefined) return play(0, 1);
    await checkRecordPath(path);
    try {
      return await play(0, 1);
    } finally {
      if (lines.length > 0) await writeOutput(path, lines.join(''));
    }
  });
}
