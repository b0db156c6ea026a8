import { deriveSeed, identity } from '@x/core';
import { newCacheKey } from '@x/core/internal';
import {
  chooseLayout,
  createLineLearner,
  createTupleLearner,
  emptyLineModel,
  emptyTupleModel,
  type Experience,
  type Learner,
  type LineModel,
  type TupleLearner,
  type TupleModel,
} from '@x/feature-td';
import { keepFrom } from '../method/keep-from';
import type { Trainer, TrainingContext } from '../method/method';
import { tupleGamesJob } from './jobs';
import { packModel, readLines, readTuples } from './loader';
import { release } from './release';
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

function learnerFor(
  { game, from, state }: TrainingContext,
  settings: TupleSettings | LineSettings,
): Learner<TupleModel | LineModel> {
  const { board } = game;
  const options = {
    rate: settings.rate,
    state: (state as Saved | undefined)?.learner,
    earlierBatches: from ? from.earlierSteps + from.steps : 0,
  };
  if (settings.features === 'lines') {
    const { window } = settings;
    keepFrom(from, { window });
    return createLineLearner(
      board,
      from ? readLines(game, from) : emptyLineModel(board, { window }),
      options,
    );
  }
  const { maxWeights } = settings;
  keepFrom(from, { maxWeights });
  const start = from ? readTuples(game, from) : emptyTupleModel(board, chooseLayout(game, { maxWeights }));
  return createTupleLearner(board, start, options);
}

/**
 * TD(λ) over n-tuples or lines. Jobs play from frozen weights and return their positions with targets, and one
 * learner takes them in job order. It learns from the last step's games while the threads play this step's.
 */
export function tupleTrainer(context: TrainingContext, settings: TupleSettings | LineSettings): Trainer {
  const { game, run, workers, seed, state } = context;
  const { depth, deeper, jobs, exploration, lambda } = settings;
  const learner = learnerFor(context, settings);
  const key = newCacheKey();
  // Where jobs are this quick, a learner beside a full pool would fight it for the cores.
  const joinIn = game.kernel !== undefined && depth === 1 && jobs >= JOBS_TO_SHARE * workers;
  let unlearned = structuredClone((state as Saved | undefined)?.unlearned);

  async function play(number: number, round: number): Promise<Experience[]> {
    const positions = Math.min(settings.positions, POSITIONS_PER_STEP * (number + 1));
    const items = identity(jobs).map((job) => ({
      ...(job < deeper * jobs
        ? { depth: depth + 1, positions: Math.ceil(positions / COST_OF_A_PLY) }
        : { depth, positions }),
      exploration,
      lambda,
      seed: deriveSeed(seed, round, job),
    }));
    const model = learner.latest();
    const played = await run(tupleGamesJob, { key, model }, items, { joinIn });
    release([model.weights]);
    return played;
  }

  return {
    settings,
    model: () => packModel(learner.averaged()),
    state: (): Saved => ({ learner: learner.state(), unlearned: structuredClone(unlearned) }),
    async step(number) {
      const batch = unlearned ?? (await play(number, -1 - number));
      const playing = play(number, number);
      learner.learn(batch);
      unlearned = await playing;
      release(batch.map(({ records }) => records));
      return { games: batch.reduce((sum, { games }) => sum + games, 0) };
    },
  };
}
