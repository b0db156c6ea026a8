import type { Board, Game } from '@x/core';
import { type Experience, forEachRecord } from '../tuples/experience';
import type { Stages } from '../tuples/layout';
import { surveyGame } from '../tuples/survey';

const ONE_STAGE: Stages = { from: [], few: 0 };
/** A stage is not cut where one part would have less than this share of its positions. */
const MIN_SHARE = 0.2;
/** A side with so few pieces may be wiped out, which no pattern shows. That gets tables if it is this common. */
const FEW = { pieces: 4, share: 0.001 };

/** Each side's pieces, in every position. */
function countPieces({ coordinates, states }: Board, batch: readonly Experience[]): number[][] {
  const counts: number[][] = [];
  for (const { records } of batch)
    forEachRecord(records, coordinates.length, (cells) => {
      const count = [0, 0, 0];
      for (let cell = 0; cell < coordinates.length; cell++) count[states[cells[cell]].owner ?? 2]++;
      counts.push(count);
    });
  return counts;
}

/** Adds the stage in which a side has few pieces left, if the board fills up and that can happen all the same. */
export function withFewStage(
  game: Game,
  stages: Stages | undefined,
  batch: readonly Experience[],
): Stages | undefined {
  const counts = surveyGame(game).isPlacement ? countPieces(game.board, batch) : [];
  const few = counts.filter(([a, b]) => Math.min(a, b) <= FEW.pieces && Math.max(a, b) > 2 * FEW.pieces);
  return few.length > FEW.share * counts.length ? { ...ONE_STAGE, ...stages, few: FEW.pieces } : undefined;
}

/** Cuts each stage in two, where that shares its positions out most evenly. Nothing, if none can be cut. */
export function splitStages(
  { board }: Game,
  stages: Stages | undefined,
  batch: readonly Experience[],
): Stages | undefined {
  const { from, few } = stages ?? ONE_STAGE;
  const below = new Array<number>(board.coordinates.length + 2).fill(0);
  for (const [first, second] of countPieces(board, batch)) below[first + second + 1]++;
  for (let total = 1; total < below.length; total++) below[total] += below[total - 1];
  const cuts = [0, ...from].flatMap((first, stage) => {
    const end = from[stage] ?? below.length - 1;
    const smallerPart = (cut: number): number => Math.min(below[cut] - below[first], below[end] - below[cut]);
    let best = first;
    for (let cut = first; cut < end; cut++) if (smallerPart(cut) > smallerPart(best)) best = cut;
    return smallerPart(best) > MIN_SHARE * (below[end] - below[first]) ? best : [];
  });
  return cuts.length > 0 ? { from: [...from, ...cuts].sort((a, b) => a - b), few } : undefined;
}
