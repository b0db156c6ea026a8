import { type Agent, type Game, within } from '@x/core';
import { type Encoding, networkPlayer } from '@x/cppn';
import type { SearchBudget } from '@x/minimax';
import { alphaBetaAgent } from '@x/minimax/internal';
import { type Genome, parseGenome } from '@x/neat';
import * as z from 'zod/mini';
import { type AgentFile, readField } from '../agent-file/agent-file';
import type { Loader } from '../method/method';

export const FORMS = { neat: 'direct', cppn: 'patterns', hyperneat: 'substrate' } as const;
export type MethodName = keyof typeof FORMS;

export const MISFIT = 'the agent does not fit the game';

export const readGenome = (json: unknown): Genome =>
  within('the agent file is damaged', () => parseGenome(json));

export function readModel(file: AgentFile): { encoding: Encoding; genome: Genome } {
  const { genome, ...encoding } = readField(
    z.object({
      radius: z.int(),
      symmetry: z.boolean(),
      lines: z.boolean(),
      landmarks: z.optional(z.boolean()),
      openSquares: z.optional(z.boolean()),
      genome: z.unknown(),
    }),
    file.model,
    ['model'],
  );
  return { encoding: { ...encoding, form: FORMS[file.method as MethodName] }, genome: readGenome(genome) };
}

/**
 * Patterns that choose among squares play with no search unless they are given a budget. Then the search takes
 * any forced win and avoids any forced loss, and they choose among the rest. Other networks are evaluators.
 */
function load(game: Game, file: AgentFile, budget: SearchBudget): Agent {
  const { encoding, genome } = readModel(file);
  const { evaluator, policy } = within(MISFIT, () => networkPlayer(game, genome, encoding));
  const isBare = encoding.form === 'patterns' && Object.keys(budget).length === 0;
  if (!policy) return alphaBetaAgent(game, { ...(isBare ? { depth: 1 } : budget), evaluator });
  return isBare ? policy : alphaBetaAgent(game, { ...budget, evaluator: null, prefer: policy.rank });
}

const RULES = ['rule', 'opening', 'moves', 'reach'];
const SIZES_AND_RULES = ['size', 'rows', 'cols', ...RULES];

export const neatLoader: Loader<Game> = { load, crosses: () => RULES };
export const cppnLoader: Loader<Game> = { load, crosses: () => SIZES_AND_RULES };
export const hyperneatLoader = cppnLoader;
