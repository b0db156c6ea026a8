import type { ScoreResult } from '@x/arena';
import { agentFor } from '@x/methods/internal';
import { type AgentSource, referTo } from '@x/methods/internal/node';
import { readOpenings, withGame } from '@x/workbench/internal/node';
import type { MatchRequest } from './match';
import { withRecordFile } from './record-games';
import { runScore } from './run-match';

export interface ScoreRequest extends Omit<MatchRequest, 'sprt' | 'margin'> {
  agent: AgentSource;
  /** A new file for the games, one a line, which `replay` reads. */
  record?: string;
}

/** Measures an agent at a game for one, on every core. By default 100 games. The same seed gives every agent the same luck. */
export function score({
  game: source,
  agent,
  record,
  openings,
  ...request
}: ScoreRequest): Promise<ScoreResult> {
  const { workers, queue, callLimit, onNote, ...options } = request;
  const tasks = new URL('./worker/index.js', import.meta.url);
  const holdsCode = typeof agent !== 'string' && 'move' in agent;
  const running = { workers, queue, callLimit, signal: options.signal, onNote, tasks, holdsCode };
  return withRecordFile(record, [agent], request, (onGame, open) =>
    withGame(source, running, async (game, runner) => {
      const reference = await referTo(game, agent);
      agentFor(game, reference);
      const list = typeof openings === 'string' ? await readOpenings(game, openings) : openings;
      await open(game);
      return runScore(game, runner, reference, { ...options, onGame, openings: list });
    }),
  );
}
