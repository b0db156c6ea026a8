import { playMatch } from '@x/arena';
import { deriveSeed } from '@x/core';
import { FeatureTables, type LastBoardsRule, selfPlayRewards } from '@x/feature-td';
import { searchAgent } from '@x/minimax';
import { openAgent } from '../agents/agent-source';
import { loadGame } from '../games/load-game';
import { featuresOf } from '../methods/feature-td/model';

export interface Schedule {
  /** After how many training games to test. */
  checkpoints: number[];
  testGames: number;
  opponent: string;
}

export interface Arm extends LastBoardsRule {
  game: string;
  features: 'general' | 'board';
  depth: number;
}

/**
 * One learner's score at each checkpoint. As in the paper, the tables change after every game. Tests
 * are at one ply whatever the training depth, so that they measure the tables and not the search.
 */
export async function learningCurveJob(
  { checkpoints, testGames, opponent }: Schedule,
  arm: Arm & { seed: number },
): Promise<number[]> {
  const game = await loadGame(arm.game);
  const evaluator = new FeatureTables(featuresOf(game, arm.features));
  const [trainer, tested] = [arm.depth, 1].map((depth) => searchAgent(game, { evaluator, depth }));
  const examiner = await openAgent(game, opponent);
  let played = 0;
  return checkpoints.map((games) => {
    for (; played < games; played++) {
      for (const { values, amount } of selfPlayRewards(
        game,
        evaluator,
        trainer,
        arm,
        deriveSeed(arm.seed, played),
      ))
        evaluator.reward(values, amount);
    }
    return playMatch(game, tested, examiner, { games: testGames, seed: deriveSeed(arm.seed, -1) }).score;
  });
}
