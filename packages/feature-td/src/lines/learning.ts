import type { Analyst, Board, Evaluator, Game } from '@x/core';
import { type Learner, learnerOver, type TupleLearnerOptions } from '../tuples/learner';
import { type SelfPlay, selfPlayWith } from '../self-play/self-play';
import { LINE_SCALE } from './constants';
import { LineEvaluator } from './evaluator';
import { checkLineModel, emptyLineModel, type LineModel } from './model';
import { lineTables } from './tables';

/** About the root of how many patterns a position shows, so that `rate` means what it does for tuples. */
const RATE_DIVISOR = 10;

/** Like `createSelfPlay`, for weights shared along lines. */
export const createLineSelfPlay = (
  game: Game,
  window: number,
  searchWith: (evaluator: Evaluator) => Analyst,
): SelfPlay =>
  selfPlayWith(game, new LineEvaluator(game.board, emptyLineModel(game.board, { window })), searchWith);

export function createLineLearner(
  board: Board,
  model: LineModel,
  options: Omit<TupleLearnerOptions, 'plain'>,
): Learner<LineModel> {
  checkLineModel(board, model);
  return learnerOver(lineTables(board, model), model, LINE_SCALE, {
    ...options,
    rate: options.rate / RATE_DIVISOR,
  });
}
