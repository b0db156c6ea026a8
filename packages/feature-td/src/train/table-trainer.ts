import { deriveSeed, type Game, identity } from '@x/core';
import { newCacheKey, type Trainer, type TrainerContext } from '@x/core/internal';
import { FeatureTables, type TableEntries } from '../paper/feature-tables';
import { featuresOf } from '../paper/features';
import type { SelfPlayJobs } from './jobs';
import type { PaperSettings } from './settings';

/** Whole boards of a large game never repeat, so their table would grow until memory ran out. */
const MAX_ENTRIES = 300_000;
/** The tables travel to every thread at each step, so a step plays more games as they grow. */
const ENTRIES_PER_GAME = 1000;

/** The paper's learner: minimax self-play, and a reward for the last boards of each game. */
export function tableTrainer(
  { game, run, seed, state }: TrainerContext<Game>,
  { tableGamesJob }: SelfPlayJobs,
  settings: PaperSettings,
  from?: TableEntries,
): Trainer<FeatureTables> {
  const { features, defaultUtility, jobs } = settings;
  const tables = new FeatureTables(
    featuresOf(game, features),
    defaultUtility,
    (state as TableEntries | undefined) ?? from,
  );
  return {
    model: () => tables,
    state: () => tables.entries(),
    async step(number) {
      const gamesPerJob = Math.min(2 + (number >> 2), 16) + Math.floor(tables.size / ENTRIES_PER_GAME);
      const seeds = identity(jobs).map((job) =>
        identity(gamesPerJob).map((index) => deriveSeed(seed, number, job, index)),
      );
      const rewards = await run(
        tableGamesJob,
        { ...settings, key: newCacheKey(), entries: tables.entries() },
        seeds,
      );
      for (const { values, amount } of rewards.flat()) tables.reward(values, amount);
      return { games: jobs * gamesPerJob, stop: tables.size >= MAX_ENTRIES ? 'full tables' : undefined };
    },
  };
}
