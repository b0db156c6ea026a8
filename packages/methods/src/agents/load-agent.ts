import { type GeneralAgent, type GeneralGame, InputError, lookUp, type SoloGame } from '@x/core';
import { withSeats } from '@x/core/internal';
import type { SearchBudget } from '@x/minimax';
import { fitGame, OWN, parseAgentFile } from '../agent-file/agent-file';
import { LOADERS } from '../lists/loaders';
import { playingIn } from './own-reading';

/** The agent in an agent file, given as text or as parsed JSON. */
export function loadAgent(
  given: GeneralGame | SoloGame,
  file: unknown,
  budget: SearchBudget = {},
): GeneralAgent {
  const game = withSeats(given);
  const parsed = parseAgentFile(file);
  if (parsed.method === OWN)
    throw new InputError(
      'a method of your own made this agent, and a file holds no code. Name the module that has the method, as in FILE:module=experiment.js, or use `loadOwnAgent`',
    );
  const { load, crosses } = lookUp('method', parsed.method, LOADERS);
  const own = fitGame(parsed, game, crosses?.(parsed));
  return playingIn(game, own, load(own, parsed, budget));
}
