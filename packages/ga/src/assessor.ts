import { type Game, OVER } from '@x/core';
import type { Assessor } from './line-tree';
import { createOutlook, type OutlookOptions } from './outlook';
import { WIN } from './evaluator-judge';

/** Ranks moves as `greedy` does, and values a line's end by the evaluator. */
export function createAssessor(game: Game, options: OutlookOptions): (forced: number[]) => Assessor {
  const { evaluator = game.evaluator } = options;
  const outlookOf = createOutlook(game, { ...options, guard: false });
  const buffer = new Int32Array(game.moveRange);
  return (forced) => ({
    rank(position, ply, random) {
      const { judge, fitness } = outlookOf(position);
      const isForced = ply === 0 && forced.length > 0;
      const ranked: { move: number; worth: number }[] = [];
      for (const move of isForced ? forced : buffer.subarray(0, position.moves(buffer)))
        if (isForced || judge.isInZone(position, move)) ranked.push({ move, worth: fitness(move) });
      random.shuffle(ranked);
      return ranked.sort((a, b) => b.worth - a.worth).map(({ move }) => move);
    },
    // The sooner a win, the better.
    value: (position, ply) =>
      position.turn() === OVER ? (position.result() * WIN) / ply : (evaluator?.evaluate(position) ?? 0),
  });
}
