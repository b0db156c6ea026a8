import { type Agent, type Game, lookUp, type SoloGame } from '@x/core';
import type { SearchBudget } from '@x/minimax';
import { checkFitsGame, parseAgentFile } from '../agent-file/agent-file';
import { LOADERS } from '../lists/loaders';
import { loadSoloAgent } from './solo-agent';

/** The agent in an agent file, given as text or as parsed JSON. */
export function loadAgent(game: Game | SoloGame, file: unknown, budget: SearchBudget = {}): Agent {
  const parsed = parseAgentFile(file);
  const { load, crosses = [] } = lookUp('method', parsed.method, LOADERS);
  const isSolo = 'starts' in game;
  checkFitsGame(parsed, game, isSolo ? [...crosses, 'moves', 'reach'] : crosses);
  return isSolo ? loadSoloAgent(game, parsed, budget) : load(game, parsed, budget);
}
