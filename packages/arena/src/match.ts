import { type Agent, type GeneralGame, hashCells, InputError, payoffsOf } from '@x/core';
import type { GameRecord } from './game-record';
import { type MatchOptions, planRounds, playPair, readOptions, type RoundPlan } from './rounds';
import { Sprt, type Verdict } from './sprt';
import { scoreInterval } from './statistics/interval';

/** After so many rounds in a row that only repeat earlier ones, no more evidence is coming. */
const MAX_REPEATS = 50;

/** For A. */
export interface MatchResult {
  games: number;
  wins: number;
  draws: number;
  losses: number;
  /** A's share of the wins, from 0 to 1. A draw is split among those who drew. */
  score: number;
  /** With more than two seats, how many. Equals then score one over that. */
  seats?: number;
  /** 95%. */
  interval: [number, number];
  /** How many different sequences of moves were played. */
  distinctGames: number;
  /** If any: how many of the draws are games that reached the ply limit. */
  atPlyLimit?: number;
  /** If it was asked for. `undecided` means that the games ran out first. */
  sprt?: { verdict: Verdict; margin: number };
}

/** A game that reached the ply limit is shared by all. */
const shareOf = ({ result, scores }: GameRecord, seat: number, seats: number): number =>
  payoffsOf(scores ?? (seats === 2 ? [result, -result] : new Array<number>(seats).fill(0)))[seat];

/** Adds up a match as its rounds come in, and keeps none of their moves. */
export class MatchTally {
  private readonly scores: number[][] = [];
  private readonly games = new Set<number>();
  private readonly pairs = new Set<string | number>();
  private readonly sprt?: Sprt;
  private repeats = 0;
  private atPlyLimit = 0;

  /** Takes the options that the match was planned with. */
  constructor(
    options: MatchOptions = {},
    private readonly seats: number = 2,
  ) {
    const { sprt, margin } = readOptions(options);
    if (seats === 1)
      throw new InputError('this is a game for one player, and a match needs two; score measures one');
    if (sprt && seats > 2 && margin >= 1 / seats)
      throw new InputError(
        `match: with ${seats} seats, margin must be less than the even share of 1/${seats}`,
      );
    if (sprt) this.sprt = new Sprt(margin, 1 / seats);
  }

  /** Whether `sprt` has no use for more games. Add pairs in their planned order, and stop when it is true. */
  isSettled(): boolean {
    return this.sprt !== undefined && (this.sprt.verdict() !== 'undecided' || this.repeats >= MAX_REPEATS);
  }

  add(plan: RoundPlan, records: readonly GameRecord[]): void {
    const hashes = records.map(({ position, moves, rolls = [] }) =>
      hashCells(new TextEncoder().encode(`${position} ${moves.join(' ')}${rolls.join(' ')}`), 0),
    );
    for (const hash of hashes) this.games.add(hash);
    this.atPlyLimit += records.filter(({ atPlyLimit }) => atPlyLimit).length;
    // Drawing the same opening twice by chance is a fair sample. Going round a list again is no new evidence.
    const pair = plan.opening && !records[0].rolls ? hashes.join() : this.scores.length;
    const scores = records.map((record, seat) => shareOf(record, seat, this.seats));
    const total = scores.reduce((sum, score) => sum + score, 0);
    this.repeats = this.pairs.has(pair) ? this.repeats + 1 : 0;
    if (this.repeats === 0 && scores.length === this.seats) this.sprt?.add(total / this.seats);
    this.pairs.add(pair);
    this.scores.push(scores);
  }

  result(): MatchResult {
    const scores = this.scores.flat();
    const [losses, wins] = [0, 1].map((wanted) => scores.filter((score) => score === wanted).length);
    return {
      games: scores.length,
      wins,
      draws: scores.length - wins - losses,
      losses,
      score: scores.reduce((sum, score) => sum + score, 0) / scores.length,
      ...(this.seats > 2 && { seats: this.seats }),
      interval: scoreInterval(this.scores, this.pairs.size / this.scores.length),
      distinctGames: this.games.size,
      ...(this.atPlyLimit > 0 && { atPlyLimit: this.atPlyLimit }),
      ...(this.sprt && { sprt: { verdict: this.sprt.verdict(), margin: this.sprt.margin } }),
    };
  }
}

/** Plays every opening with A in each seat, on this thread. */
export function playMatch(game: GeneralGame, a: Agent, b: Agent, options: MatchOptions = {}): MatchResult {
  const tally = new MatchTally(options, game.sides.length);
  for (const plan of planRounds(game.sides.length, options)) {
    tally.add(plan, playPair(game, a, b, plan));
    if (tally.isSettled()) break;
  }
  return tally.result();
}
