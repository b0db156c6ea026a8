import { deriveSeed, type Game, type Random } from '@x/core';
import { newCacheKey, type Trainer, type TrainerContext } from '@x/core/internal';
import { GrowingLearner, type GrowingState } from '../growth/growing-learner';
import { mutateTuples } from '../growth/mutate';
import { createLineLearner } from '../lines/learning';
import { emptyLineModel, type LineModel } from '../lines/model';
import { chooseLayout, LAYOUT_SETTINGS } from '../tuples/choose-layout';
import type { Experience } from '../tuples/experience';
import { emptyTupleModel, type TupleModel } from '../tuples/layout';
import { createTupleLearner, type Learner, type TupleLearner } from '../tuples/learner';
import { jobsOfStep } from './course';
import type { SelfPlayJobs } from './jobs';
import type { LineSettings, TupleSettings } from './settings';

/** With fewer jobs than this for each thread, a thread that comes late cannot get an even share. */
const JOBS_TO_SHARE = 4;
/** Margins make smaller targets than results do, so `rate` is scaled to mean the same. */
const RATE_FOR_MARGINS = 0.45;
/** Tables that grow begin no larger than those that do not. */
const FIRST_WEIGHTS = LAYOUT_SETTINGS.maxWeights.initial;

interface Saved {
  learner: ReturnType<TupleLearner['state']>;
  unlearned?: Experience[];
}

/** Each takes the state of a trainer whose tables grow, and gives it with other tuples, if it can. */
export const tupleMutations = (
  game: Game,
  maxWeights: number,
): ((state: unknown, random: Random) => unknown)[] =>
  (['parts', 'fewer', 'shapes'] as const).map((kind) => (state, random) => {
    const learner = mutateTuples(
      game,
      (state as Saved).learner as GrowingState,
      { kind, maxWeights },
      random,
    );
    return learner && { ...(state as Saved), learner };
  });

/** A model to carry on from, and how many steps made it. */
export interface EarlierModel {
  model: TupleModel | LineModel;
  steps: number;
}

function learnerFor(
  { game, seed, state }: TrainerContext<Game>,
  settings: TupleSettings | LineSettings,
  from?: EarlierModel,
): Learner<TupleModel | LineModel> {
  const { board } = game;
  const options = {
    rate: settings.rate * (settings.margin ? RATE_FOR_MARGINS : 1),
    state: (state as Saved | undefined)?.learner,
    earlierBatches: from?.steps,
  };
  if (settings.features === 'lines') {
    const model = (from?.model as LineModel) ?? emptyLineModel(board, { window: settings.window });
    return createLineLearner(board, model, options);
  }
  const { recipe, maxWeights, jobs, positions } = settings;
  const first = { maxWeights: recipe === 'fixed' ? maxWeights : Math.min(maxWeights, FIRST_WEIGHTS) };
  const model = (from?.model as TupleModel) ?? emptyTupleModel(board, chooseLayout(game, first));
  if (recipe === 'fixed')
    return createTupleLearner(board, { layout: model.layout, weights: model.weights }, options);
  // Tables of the fixed recipe do not say how much they have seen.
  const growth = model.growth ?? { positions: (from?.steps ?? 0) * jobs * positions, times: 0 };
  return new GrowingLearner(
    game,
    { ...model, growth },
    {
      ...options,
      state: options.state as GrowingState,
      maxWeights,
      learnsMargins: Boolean(settings.margin),
      seed,
    },
  );
}

/**
 * TD(λ) over n-tuples or lines. Jobs play from frozen weights and return their positions with targets, and one
 * learner takes them in job order. It learns from the last step's games while the threads play this step's.
 */
export function tupleTrainer(
  context: TrainerContext<Game>,
  { tupleGamesJob }: SelfPlayJobs,
  settings: TupleSettings | LineSettings,
  from?: EarlierModel,
): Trainer<TupleModel | LineModel> {
  const { game, run, workers, seed, state } = context;
  const learner = learnerFor(context, settings, from);
  // Where jobs are this quick, a learner beside a full pool would fight it for the cores.
  const joinIn =
    game.kernel !== undefined && settings.depth === 1 && settings.jobs >= JOBS_TO_SHARE * workers;
  let key = newCacheKey();
  // Weights can be megabytes, so one copy holds them for every step's games in turn.
  let frozen = learner.latest().weights;
  let unlearned = (state as Saved | undefined)?.unlearned;

  function play(number: number, round: number): Promise<Experience[]> {
    const model = learner.latest(frozen);
    if (model.weights.length !== frozen.length) [key, frozen] = [newCacheKey(), model.weights];
    const grown = learner instanceof GrowingLearner ? learner : undefined;
    const items = jobsOfStep(game, settings, number, grown).map((job, index) => ({
      ...job,
      seed: deriveSeed(seed, round, index),
    }));
    return run(tupleGamesJob, { key, model, plies: settings.plies }, items, { joinIn });
  }

  return {
    model: () => learner.averaged(),
    state: (): Saved => ({ learner: learner.state(), unlearned }),
    async step(number) {
      const batch = unlearned ?? (await play(number, -1 - number));
      const playing = play(number, number);
      learner.learn(batch);
      unlearned = await playing;

      return { games: batch.reduce((sum, { games }) => sum + games, 0) };
    },
  };
}
