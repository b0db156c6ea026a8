import { type Agent, type Game, lookUp } from '@x/core';
import type { SearchBudget } from '@x/minimax';
import { loadTablesAgent } from '../methods/feature-td/model';
import { loadNetworkAgent } from '../methods/mlp-de/model';
import { type AgentFile, checkFitsGame, parseAgentFile } from './agent-file';

/** Kept apart from the methods' trainers, so that a page that only plays carries none of them. */
const LOADERS: Record<string, (game: Game, file: AgentFile, budget: SearchBudget) => Agent> = {
  'feature-td': loadTablesAgent,
  'mlp-de': loadNetworkAgent,
};

/** The agent in an agent file, given as text or as parsed JSON. */
export function loadAgent(game: Game, file: unknown, budget: SearchBudget = {}): Agent {
  const parsed = parseAgentFile(file);
  const load = lookUp('method', parsed.method, LOADERS);
  checkFitsGame(parsed, game);
  return load(game, parsed, budget);
}
