import {
  deriveSeed,
  type GeneralGame,
  identity,
  InputError,
  readSettings,
  type SettingValues,
} from '@x/core';
import { jobCache, newCacheKey, type Trainer, type TrainerContext } from '@x/core/internal';
import { FEATURE_SETTINGS } from '@x/feature-td/internal';
import { chooseGeneralLayout } from '../tables/choose-layout';
import { emptyGeneralModel, type GeneralModel } from '../tables/layout';
import { GeneralLearner, type GeneralLearnerState } from '../tables/learner';
import { type GeneralJob, GeneralSelfPlay, type Trails } from '../tables/self-play';
import { surveyEndings } from '../tables/survey';

/** Early tables improve quickly, and slow rules must finish some steps too, so early jobs are short and narrow. */
const TRIES_PER_STEP = 50;
const TRIES_PER_POSITION = 4;
const MAX_WIDTH = 40;
/** By this step, margins make half of a game's target. */
const MARGIN_STEPS = 300;
/** The model is the mean over about the last of so many parts of the run. */
const AVERAGED_PART = 8;

const { features, exploration, jobs, lambda, rate, positions, maxWeights } = FEATURE_SETTINGS;
const SETTINGS = { features, exploration, jobs, lambda, rate, positions, maxWeights };

export type GeneralSettings = SettingValues<typeof SETTINGS>;

export function readGeneralSettings(game: GeneralGame, given: object): GeneralSettings {
  const all = readSettings('feature-td', FEATURE_SETTINGS, given);
  const stray =
    all.features === 'tuples'
      ? Object.keys(given).find((key) => !(key in SETTINGS))
      : `features=${all.features}`;
  if (stray) throw new InputError(`feature-td: ${stray} is for games of two players and no chance`);
  return readSettings('feature-td', SETTINGS, {
    exploration: game.hasChance ? 0.05 : 0.1,
    lambda: 0.8,
    rate: 1,
    ...given,
  });
}

const cachedSelfPlay = jobCache<GeneralSelfPlay>();

export const generalGamesJob = (
  game: GeneralGame,
  { key, model }: { key: number; model: GeneralModel },
  job: GeneralJob,
): Trails => cachedSelfPlay(key, () => new GeneralSelfPlay(game, model)).play(model.weights, job);

/** Jobs play from frozen weights, and one learner takes their games in job order. */
export function generalTrainer(
  { game, run, seed, state }: TrainerContext<GeneralGame>,
  settings: GeneralSettings,
  from?: GeneralModel,
): Trainer<GeneralModel> {
  const saved = state as (GeneralLearnerState & Pick<GeneralModel, 'layout'>) | undefined;
  const endings = surveyEndings(game);
  const layout = saved?.layout ?? from?.layout ?? chooseGeneralLayout(game, endings, settings.maxWeights);
  const learner = new GeneralLearner(game, from ?? emptyGeneralModel(game, layout), settings, saved);
  const model = { layout, weights: learner.state.weights };
  const key = newCacheKey();
  return {
    model: () => ({ layout, weights: learner.state.averaged.slice() }),
    state: () => structuredClone({ ...learner.state, layout }),
    async step(number) {
      const items = identity(settings.jobs).map((job) => ({
        seed: deriveSeed(seed, number, job),
        tries: Math.min(TRIES_PER_POSITION * settings.positions, TRIES_PER_STEP * (number + 1)),
        width: Math.min(MAX_WIDTH, number + 1),
        exploration: settings.exploration,
        marginShare: MARGIN_STEPS / (MARGIN_STEPS + number),
        spread: endings.spread,
      }));
      const played = await run(generalGamesJob, { key, model }, items);
      for (const trails of played) learner.learn(trails);
      learner.average(Math.min(1, AVERAGED_PART / (number + 1)));
      return { games: played.reduce((sum, { lengths }) => sum + lengths.length, 0) };
    },
  };
}
