import { deriveSeed, type Game, identity } from '@x/core';
import { newCacheKey, type Trainer, type TrainerContext } from '@x/core/internal';
import { createLineLearner } from '../lines/learning';
import { emptyLineModel, type LineModel } from '../lines/model';
import { chooseLayout } from '../tuples/choose-layout';
import type { Experience } from '../tuples/experience';
import { emptyTupleModel, type TupleModel } from '../tuples/layout';
import { createTupleLearner, type Learner, type TupleLearner } from '../tuples/learner';
import type { SelfPlayJobs } from './jobs';
import type { LineSettings, TupleSettings } from './settings';

/** Early tables improve quickly, so early jobs are short. */
const POSITIONS_PER_STEP = 48;
/** About what one more ply costs, so that all jobs take as long. */
const COST_OF_A_PLY = 3;
/** With fewer jobs than this for each thread, a thread that comes late cannot get an even share. */
const JOBS_TO_SHARE = 4;

interface Saved {
  learner: ReturnType<TupleLearner['state']>;
  unlearned?: Experience[];
}

/** A model to carry on from, and how many steps made it. */
export interface EarlierModel {
  model: TupleModel | LineModel;
  steps: number;
}

function learnerFor(
  { game, state }: TrainerContext<Game>,
  settings: TupleSettings | LineSettings,
  from?: EarlierModel,
): Learner<TupleModel | LineModel> {
  const { board } = game;
  const model =
    from?.model ??
    (settings.features === 'lines'
      ? emptyLineModel(board, { window: settings.window })
      : emptyTupleModel(board, chooseLayout(game, { maxWeights: settings.maxWeights })));
  const options = {
    rate: settings.rate,
    state: (state as Saved | undefined)?.learner,
    earlierBatches: from?.steps,
  };
  return 'layout' in model
    ? createTupleLearner(board, model, options)
    : createLineLearner(board, model, options);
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
  const { depth, deeper, jobs, exploration, lambda, starts } = settings;
  const learner = learnerFor(context, settings, from);
  const key = newCacheKey();
  // Where jobs are this quick, a learner beside a full pool would fight it for the cores.
  const joinIn = game.kernel !== undefined && depth === 1 && jobs >= JOBS_TO_SHARE * workers;
  // Weights can be megabytes, so one copy holds them for every step's games in turn.
  const frozen = learner.latest().weights;
  let unlearned = (state as Saved | undefined)?.unlearned;

  function play(number: number, round: number): Promise<Experience[]> {
    const positions = Math.min(settings.positions, POSITIONS_PER_STEP * (number + 1));
    const items = identity(jobs).map((job) => ({
      ...(job < deeper * jobs
        ? { depth: depth + 1, positions: Math.ceil(positions / COST_OF_A_PLY) }
        : { depth, positions }),
      exploration,
      lambda,
      starts,
      seed: deriveSeed(seed, round, job),
    }));
    return run(tupleGamesJob, { key, model: learner.latest(frozen), plies: settings.plies }, items, {
      joinIn,
    });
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
