import { type Agent, type Game, OVER, Random, randomAgent } from '@x/core';
import type { FeatureTables, FeatureValue } from './feature-tables';

const EXPONENTIAL_FALL = 0.8;

export interface LastBoardsRule {
  /** How many boards, counted back from the end, share in a game's result. */
  lastBoards: number;
  /** How the share falls with a board's age: not at all, in even steps, or by a fifth a ply. */
  weighting: 'flat' | 'linear' | 'exponential';
  /** The chance of a random move, without which self-play would soon repeat one game. */
  exploration: number;
}

/** To be handed to `FeatureTables.reward`. */
export interface Reward {
  values: FeatureValue[];
  amount: number;
}

function recencyWeights({ lastBoards, weighting }: LastBoardsRule, count: number): number[] {
  const weights = [1];
  for (let age = 1; age < count; age++) {
    weights.push(
      weighting === 'exponential'
        ? weights[age - 1] * EXPONENTIAL_FALL
        : weighting === 'linear'
          ? 1 - age / lastBoards
          : 1,
    );
  }
  return weights;
}

/**
 * One game of the paper's self-play, by a `search` over the same tables. A win for the first player
 * raises the last boards' utilities, a loss lowers them, and a draw changes nothing. The tables
 * themselves are left as they are, so that games can be played side by side.
 */
export function selfPlayRewards(
  game: Game,
  tables: FeatureTables,
  search: Agent,
  rule: LastBoardsRule,
  seed: number,
): Reward[] {
  const random = new Random(seed);
  const explorer = randomAgent(game);
  const position = game.start();
  let plies = 0;
  for (; plies < game.plyLimit && position.turn() !== OVER; plies++) {
    position.play((random.float() < rule.exploration ? explorer : search).move(position, random));
  }
  const result = position.turn() === OVER ? position.result() : 0;
  if (result === 0) return [];
  return recencyWeights(rule, Math.min(rule.lastBoards, plies)).map((weight) => {
    const values = tables.describe(position);
    position.undo();
    return { values, amount: result * weight };
  });
}
