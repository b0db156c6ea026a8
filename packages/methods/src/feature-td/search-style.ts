import type { Evaluator, Game } from '@x/core';
import type { SearchAgent, SearchBudget } from '@x/minimax';
import { alphaBetaAgent } from '@x/minimax/internal';
import { treeThinker } from '@x/minimax/internal/tree';
import * as z from 'zod/mini';
import { type AgentFile, readField } from '../agent-file/agent-file';

const STYLE = z.object({
  kind: z.enum(['alpha-beta', 'tree']),
  /** Of alpha-beta: how many times as wide as usual the margins of its cut-offs are. */
  margin: z.number().check(z.gte(0.1), z.lte(100)),
});

/** How an agent searches under a budget of nodes or time: `model.search` in its file. */
export type SearchStyle = z.infer<typeof STYLE>;

export const USUAL_STYLE: SearchStyle = { kind: 'alpha-beta', margin: 1 };

export const readStyle = ({ model }: Pick<AgentFile, 'model'>): SearchStyle =>
  readField(STYLE, model.search ?? USUAL_STYLE, ['model', 'search']);

export const styledAgent = (
  game: Game,
  evaluator: Evaluator,
  { kind, margin }: SearchStyle,
  budget: SearchBudget,
): SearchAgent =>
  alphaBetaAgent(game, { ...budget, evaluator, margin, thinker: kind === 'tree' ? treeThinker : undefined });
