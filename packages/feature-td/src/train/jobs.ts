import type { Agent, Analyst, Evaluator, Game, SearchMaker } from '@x/core';
import { type Job, jobCache } from '@x/core/internal';
import { LineEvaluator } from '../lines/evaluator';
import type { LineModel } from '../lines/model';
import { FeatureTables, type TableEntries } from '../paper/feature-tables';
import { featuresOf } from '../paper/features';
import { type Reward, selfPlayRewards } from '../paper/last-boards';
import { TupleEvaluator } from '../tuples/evaluator';
import type { Experience } from '../tuples/experience';
import type { TupleModel } from '../tuples/layout';
import type { SelfPlayJob } from '../self-play/job';
import { type ChangingEvaluator, type SelfPlay, selfPlayWith } from '../self-play/self-play';
import type { PaperSettings } from './settings';

type TupleInput = { key: number; model: TupleModel | LineModel; plies?: number };
type TableInput = PaperSettings & { key: number; entries: TableEntries };

export type SelfPlayJobs = {
  tupleGamesJob: Job<Game, TupleInput, SelfPlayJob & { depth: number }, Experience>;
  /** One game for each seed. */
  tableGamesJob: Job<Game, TableInput, number[], Reward[]>;
};

export function selfPlayJobs(search: SearchMaker): SelfPlayJobs {
  const cachedSelfPlay = jobCache<{ tables: ChangingEvaluator; byDepth: SelfPlay[] }>();
  const cachedTables = jobCache<{ tables: FeatureTables; agent: Agent }>();
  return {
    tupleGamesJob(whole, { key, model, plies }, { depth, ...job }) {
      const game: Game = plies ? Object.create(whole, { plyLimit: { value: plies } }) : whole;
      const searchWith = (evaluator: Evaluator): Analyst => search(game, { evaluator, depth });
      const { tables, byDepth } = cachedSelfPlay(key, () => ({
        tables:
          'layout' in model ? new TupleEvaluator(game.board, model) : new LineEvaluator(game.board, model),
        byDepth: [],
      }));
      return (byDepth[depth] ??= selfPlayWith(game, tables, searchWith))(model.weights, job);
    },
    tableGamesJob(game, input, seeds) {
      const { tables, agent } = cachedTables(input.key, () => {
        const evaluator = new FeatureTables(
          featuresOf(game, input.features),
          input.defaultUtility,
          input.entries,
        );
        return { tables: evaluator, agent: search(game, { evaluator, depth: input.depth }) };
      });
      return seeds.flatMap((seed) => selfPlayRewards(game, tables, agent, input, seed));
    },
  };
}
