import type { Agent, Game } from '@x/core';
import type { SearchBudget } from '@x/minimax';
import { alphaBetaAgent } from '@x/minimax/internal';
import { createGameNetwork, type Encoding, networkAgent, type Perceptron } from '@x/mlp-de';
import * as z from 'zod/mini';
import { type AgentFile, readField } from '../agent-file/agent-file';
import { pack, unpackInto } from '../agent-file/packed-numbers';
import type { Loader } from '../method/method';

const ENCODING = z.object({
  inputs: z.enum(['one-hot', 'scaled']),
  view: z.enum(['mover', 'absolute']),
  symmetry: z.boolean(),
  scores: z.optional(z.enum(['squares', 'positions'])),
  openSquares: z.optional(z.boolean()),
});
const MODEL = z.object({ inputs: z.int(), hidden: z.int(), outputs: z.int(), weights: z.string() });

export const writeNetwork = (network: Perceptron): AgentFile['model'] => ({
  ...network,
  weights: pack(network.weights),
});

export function readNetwork(game: Game, file: AgentFile): { encoding: Encoding; network: Perceptron } {
  const encoding = readField(ENCODING, file.settings, ['settings']);
  const { hidden, weights } = readField(MODEL, file.model, ['model']);
  const network = createGameNetwork(game, encoding, hidden, 0);
  unpackInto(network.weights, weights);
  return { encoding, network };
}

/**
 * The network ranks moves, and gives no value, so it plays with no search unless it is given a budget.
 * Then the search takes any forced win and avoids any forced loss, and the network chooses among the rest.
 */
function load(game: Game, file: AgentFile, budget: SearchBudget): Agent {
  const { encoding, network } = readNetwork(game, file);
  const agent = networkAgent(game, encoding, network);
  return Object.keys(budget).length === 0
    ? agent
    : alphaBetaAgent(game, { ...budget, evaluator: null, prefer: agent.rank });
}

export const mlpDeLoader: Loader<Game> = { load };
