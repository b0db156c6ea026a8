import { type Analyst, type Evaluator, type Game, InputError, OVER } from '@x/core';
import { TupleEvaluator } from '../tuples/evaluator';
import type { Experience } from '../tuples/experience';
import { emptyTupleModel, type TupleLayout } from '../tuples/layout';
import { fillJob, type FullJob, type SelfPlayJob } from './job';
import { kernelSelfPlay } from './kernel-self-play';
import { playPlainly } from './plain-self-play';

export type SelfPlay = (weights: Int16Array, job: SelfPlayJob) => Experience;

export type ChangingEvaluator = Evaluator & { replaceWeights(weights: Int16Array): void };

export function selfPlayWith(
  game: Game,
  evaluator: ChangingEvaluator,
  searchWith: (evaluator: Evaluator) => Analyst,
): SelfPlay {
  if (game.start().turn() === OVER) throw new InputError(`${game.name} is over before it starts`);
  const search = searchWith(evaluator);
  const play = search.kernel
    ? kernelSelfPlay(game, evaluator, search)
    : (job: FullJob): Experience => playPlainly(game, evaluator, search, job);
  return (weights, job) => {
    evaluator.replaceWeights(weights);
    return play(fillJob(job));
  };
}

/**
 * Plays games from frozen weights. `searchWith` supplies the search; if that has a kernel, rules,
 * tables and search all run in one call to WebAssembly.
 */
export const createSelfPlay = (
  game: Game,
  layout: TupleLayout,
  searchWith: (evaluator: Evaluator) => Analyst,
): SelfPlay =>
  selfPlayWith(game, new TupleEvaluator(game.board, emptyTupleModel(game.board, layout)), searchWith);
