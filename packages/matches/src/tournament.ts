import { rate, type Rating } from '@x/arena';
import { InputError } from '@x/core';
import type { AgentSource } from '@x/methods/internal/node';
import { type MatchOutcome, type MatchRequest, withContestants } from './match';

const MAX_AGENTS = 64;

export interface TournamentResult {
  /** In the order of the agents. */
  ratings: Rating[];
  /** `table[a][b]` is a's score against b in all the other seats, and `null` against itself or if a stop came first. */
  table: (number | null)[][];
  matches: { a: number; b: number; result: MatchOutcome }[];
}

/** Every agent plays every other, on the same openings. */
export async function tournament({
  agents,
  ...request
}: Omit<MatchRequest, 'sprt' | 'margin'> & { agents: readonly AgentSource[] }): Promise<TournamentResult> {
  if (agents.length < 2 || agents.length > MAX_AGENTS)
    throw new InputError(`a tournament takes 2 to ${MAX_AGENTS} agents, not ${agents.length}`);
  return withContestants(agents, request, async (play, { sides }) => {
    const matches: TournamentResult['matches'] = [];
    const table = agents.map(() => agents.map((): number | null => null));
    for (let a = 0; a < agents.length; a++) {
      // With more than two seats, one against the rest is not the rest against one, so both are played.
      for (let b = sides.length > 2 ? 0 : a + 1; b < agents.length; b++) {
        if (a === b) continue;
        const result = await play(a, b).catch((error) => {
          if (!request.signal?.aborted || matches.length === 0) throw error;
          // Stopped before a pair was finished. One more try rates everyone, unless there is no time for it.
          return play(a, b).catch((again) =>
            again === request.signal?.reason ? undefined : Promise.reject(again),
          );
        });
        if (!result) continue;
        matches.push({ a, b, result });
        table[a][b] = result.score;
        if (sides.length === 2) table[b][a] = (result.losses + result.draws / 2) / result.games;
      }
    }
    if (table.some((row) => row.every((score) => score === null))) request.signal?.throwIfAborted();
    return { ratings: rate(agents.length, matches), table, matches };
  });
}
