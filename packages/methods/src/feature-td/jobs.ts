import type { Agent, Analyst, Evaluator, Game } from '@x/core';
import { jobCache } from '@x/core/internal';
import {
  createLineSelfPlay,
  createSelfPlay,
  type Experience,
  FeatureTables,
  type LastBoardsRule,
  type LineModel,
  type Reward,
  type SelfPlayJob,
  selfPlayRewards,
  type TableEntries,
  type TupleModel,
} from '@x/feature-td';
import { searchAgent } from '@x/minimax';
import { featuresOf, type TableSettings } from './loader';

interface SelfPlayInput {
  key: number;

  depth: number;
}

const cachedSelfPlay = jobCache<ReturnType<typeof createSelfPlay>[]>();
const cachedTables = jobCache<{ tables: FeatureTables; search: Agent }>();

export function tupleGamesJob(
  game: Game,
  { key, model }: Omit<SelfPlayInput, 'depth'> & { model: TupleModel | LineModel },
  { depth, ...job }: SelfPlayJob & { depth: number },
): Experience {
  const searchWith = (evaluator: Evaluator): Analyst => searchAgent(game, { evaluator, depth });
  const byDepth = cachedSelfPlay(key, () => []);
  const play = (byDepth[depth] ??=
    'layout' in model
      ? createSelfPlay(game, model.layout, searchWith)
      : createLineSelfPlay(game, model.window, searchWith));
  return play(model.weights, job);
}

/** One game for each seed. */
export function tableGamesJob(
  game: Game,
  input: SelfPlayInput & TableSettings & LastBoardsRule & { entries: TableEntries },
  seeds: number[],
): Reward[] {
  const { tables, search } = cachedTables(input.key, () => {
    const evaluator = new FeatureTables(
      featuresOf(game, input.features),
      input.defaultUtility,
      input.entries,
    );
    return { tables: evaluator, search: searchAgent(game, { evaluator, depth: input.depth }) };
  });
  return seeds.flatMap((seed) => selfPlayRewards(game, tables, search, input, seed));
}
