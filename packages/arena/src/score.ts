import { type Agent, type GeneralGame, InputError } from '@x/core';
import type { GameRecord } from './game-record';
import { type MatchOptions, planRounds, playPair } from './rounds';
import { meanInterval } from './statistics';
import { scoreInterval } from './statistics/interval';

export type ScoreOptions = Omit<MatchOptions, 'sprt' | 'margin'>;

export interface ScoreResult {
  /** Those that finished. */
  games: number;
  /** The mean of the game's own score. NaN if no game finished. */
  score: number;
  /** 95%. */
  interval: [number, number];
  /** If there were any, how many more games reached the ply limit. They have no score, and are left out. */
  cutShort?: number;
}

/** Adds up the games of a lone seat as they come in. */
export class ScoreTally {
  private readonly scores: number[] = [];
  private cutShort = 0;

  constructor({ name, sides }: GeneralGame) {
    if (sides.length > 1)
      throw new InputError(
        `${name} has ${sides.length} seats, and score is for one; match measures the others`,
      );
  }

  add(records: readonly GameRecord[]): void {
    for (const { scores } of records) {
      if (scores) this.scores.push(scores[0]);
      else this.cutShort++;
    }
  }

  result(): ScoreResult {
    const { scores, cutShort } = this;
    if (scores.length === 0) return { games: 0, score: NaN, interval: [NaN, NaN], cutShort };
    // Student's interval is too narrow for a game that is only won or lost, and mostly one of them.
    const isWonOrLost = scores.every((score) => score === 0 || score === 1);
    return {
      games: scores.length,
      score: scores.reduce((sum, score) => sum + score, 0) / scores.length,
      interval: isWonOrLost ? scoreInterval(scores.map((score) => [score])) : meanInterval(scores).interval,
      ...(cutShort > 0 && { cutShort }),
    };
  }
}

/** Plays a game for one, on this thread. Every agent gets the same luck from the same seed. */
export function playScore(game: GeneralGame, agent: Agent, options: ScoreOptions = {}): ScoreResult {
  const tally = new ScoreTally(game);
  for (const plan of planRounds(1, options)) tally.add(playPair(game, agent, agent, plan));
  return tally.result();
}
