import type { GameRecord } from '@x/arena';
import type { GeneralAgent, GeneralGame } from '@x/core';
import { jobCache, newCacheKey } from '@x/core/internal';
import { gameFor, type GameReference, referenceTo } from '@x/workbench/internal';
import { agentFor, type AgentReference, prepareAgent } from './agent-reference';

/** A game and the agents that play it, as the jobs of one match share them. */
export interface LineUp {
  key: number;
  game: GameReference;
  agents: AgentReference[];
}

const cachedAgents = jobCache<GeneralAgent[]>();

export const lineUpOf = (game: GeneralGame, agents: AgentReference[]): LineUp => ({
  key: newCacheKey(),
  game: referenceTo(game),
  agents,
});

export async function openLineUp(lineUp: LineUp): Promise<[GeneralGame, ...GeneralAgent[]]> {
  const game = await gameFor(lineUp.game);
  for (const agent of lineUp.agents) await prepareAgent(agent);
  return [game, ...cachedAgents(lineUp.key, () => lineUp.agents.map((agent) => agentFor(game, agent)))];
}

export interface MatchHooks {
  signal?: AbortSignal;
  /** Called with every game, in order. `aFirst` says whether A was the first player. */
  onGame?(record: GameRecord, aFirst: boolean, planned: number, seatOfA?: number): void;
}
