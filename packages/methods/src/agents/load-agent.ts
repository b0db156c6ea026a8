import { type Agent, type Game, InputError, lookUp, type SoloGame } from '@x/core';
import type { SearchBudget } from '@x/minimax';
import { checkFitsGame, OWN, parseAgentFile } from '../agent-file/agent-file';
import { LOADERS } from '../lists/loaders';
import { loadSoloAgent } from './solo-agent';

/** The agent in an agent file, given as text or as parsed JSON. */
export function loadAgent(game: Game | SoloGame, file: unknown, budget: SearchBudget = {}): Agent {
  const parsed = parseAgentFile(file);
  if (parsed.method === OWN)
    throw new InputError(
      'a method of your own made this agent, and a file holds no code. Name the module that has the method, as in FILE:module=experiment.js, or use `loadOwnAgent`',
    );
  const { load, crosses = [] } = lookUp('method', parsed.method, LOADERS);
  const isSolo = 'starts' in game;
  checkFitsGame(parsed, game, isSolo ? [...crosses, 'moves', 'reach'] : crosses);
  return isSolo ? loadSoloAgent(game, parsed, budget) : load(game, parsed, budget);
}
