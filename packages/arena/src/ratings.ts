import { deriveSeed, Random } from '@x/core';
import type { MatchResult } from './match';
import { Z_95 } from './statistics/interval';

/** A match between two players, by index. */
export interface Meeting {
  a: number;
  b: number;
  result: Pick<MatchResult, 'score' | 'games' | 'interval' | 'seats'>;
}

export interface Rating {
  /** On the Elo scale, with the field's mean at 0. */
  elo: number;
  /** 95%. */
  interval: [number, number];
}

const ELO_PER_LOGIT = 400 / Math.LN10;
const FIT_ROUNDS = 2000;
const RESAMPLES = 400;

/** One imagined draw in every meeting keeps a clean sweep's rating finite. */
const softened = (score: number, games: number): number => (score * games + 0.5) / (games + 1);
const logit = (chance: number): number => Math.log(chance / (1 - chance));

/** Bradley-Terry strengths, by Zermelo's iteration. */
function fit(players: number, meetings: readonly Meeting[], scores: readonly number[]): number[] {
  const strengths = new Array<number>(players).fill(1);
  for (let round = 0, change = 1; round < FIT_ROUNDS && change > 1e-7; round++) {
    const [won, expected] = [strengths.map(() => 0), strengths.map(() => 0)];
    meetings.forEach(({ a, b, result: { games } }, index) => {
      won[a] += games * scores[index];
      won[b] += games * (1 - scores[index]);
      for (const player of [a, b])
        expected[player] += (games * strengths[player]) / (strengths[a] + strengths[b]);
    });
    // Half steps, since whole ones swing to and fro between two players.
    const factors = won.map((points, player) => Math.sqrt(points / expected[player]));
    factors.forEach((factor, player) => (strengths[player] *= factor));
    change = Math.max(...factors.map((factor) => Math.abs(factor - 1)));
  }
  const elos = strengths.map((strength) => ELO_PER_LOGIT * Math.log(strength));
  const mean = elos.reduce((sum, elo) => sum + elo, 0) / players;
  return elos.map((elo) => elo - mean);
}

/** A score that this match might have had, drawn so that it spreads as the match's own interval does. */
function resample({ score, games, interval }: Meeting['result'], random: Random): number {
  const normal = Math.sqrt(-2 * Math.log(1 - random.float())) * Math.cos(2 * Math.PI * random.float());
  const centre = logit(softened(score, games));
  const [down, up] = interval.map((end) => Math.abs(logit(softened(end, games)) - centre));
  // A sweep has no room on one side, yet the truth may well lie there.
  const reach = score === 0 || score === 1 ? Math.max(down, up) : normal < 0 ? down : up;
  return 1 / (1 + Math.exp(-centre - (reach * normal) / Z_95));
}

/** By Luce's rule, the score between the two alone that follows from one's share against several of the other. */
function headToHead({ a, b, result: { score, games, interval, seats = 2 } }: Meeting): Meeting {
  const alone = (share: number): number =>
    seats === 2 ? share : (share * (seats - 1)) / (1 + share * (seats - 2));
  return { a, b, result: { score: alone(score), games, interval: [alone(interval[0]), alone(interval[1])] } };
}

/** Ratings for players who are all linked by meetings. Intervals come from refitting resampled scores. */
export function rate(players: number, given: readonly Meeting[]): Rating[] {
  const meetings = given.map(headToHead);
  const elos = fit(
    players,
    meetings,
    meetings.map(({ result }) => softened(result.score, result.games)),
  );
  const random = new Random(deriveSeed(players, meetings.length));
  const refits = Array.from({ length: RESAMPLES }, () =>
    fit(
      players,
      meetings,
      meetings.map(({ result }) => resample(result, random)),
    ),
  );
  return elos.map((elo, player) => {
    const sorted = refits.map((refit) => refit[player]).sort((a, b) => a - b);
    return { elo, interval: [sorted[0.025 * RESAMPLES], sorted[0.975 * RESAMPLES - 1]] };
  });
}
