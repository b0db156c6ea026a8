import {
  type Agent,
  deriveSeed,
  type Game,
  hashCells,
  InputError,
  Random,
  readSettings,
  setting,
  signOf,
} from '@x/core';
import { type GameRecord, type Opening, playGame, randomOpening } from './game-record';
import { scoreInterval } from './interval';

const SETTINGS = {
  games: setting.integer(100, 1, 1_000_000, 'Games to play'),
  seed: setting.seed,
  noise: setting.real(0, 0, 1, 'The chance that a move of either side is random'),
};

export interface MatchOptions {
  games?: number;
  seed?: number;
  noise?: number;
  /** Used in turn. By default every pair gets a random opening. */
  openings?: readonly Opening[];
}

/** The games of one opening: A moves first, then B does. An odd match ends on a pair of one game. */
export interface PairPlan {
  games: 1 | 2;
  seed: number;
  noise: number;
  opening?: Opening;
}

/** For A. */
export interface MatchResult {
  games: number;
  wins: number;
  draws: number;
  losses: number;
  /** From 0 to 1, a draw counting half. */
  score: number;
  /** 95%. */
  interval: [number, number];
  /** How many different sequences of moves were played. */
  distinctGames: number;
}

/** Splits a match into pairs, which are data and may be played anywhere, in any order. */
export function planMatch({ openings, ...options }: MatchOptions = {}): PairPlan[] {
  const { games, seed, noise } = readSettings('match', SETTINGS, options);
  if (openings?.length === 0) throw new InputError('match: the list of openings is empty');
  return Array.from({ length: Math.ceil(games / 2) }, (_, pair) => ({
    games: 2 * pair + 1 < games ? 2 : 1,
    seed: deriveSeed(seed, pair),
    noise,
    opening: openings?.[pair % openings.length],
  }));
}

export function playPair(
  game: Game,
  a: Agent,
  b: Agent,
  { games, seed, noise, opening: given }: PairPlan,
): GameRecord[] {
  const opening = given ?? randomOpening(game, new Random(seed));
  const seatings: [Agent, Agent][] = [
    [a, b],
    [b, a],
  ];
  return seatings
    .slice(0, games)
    .map((seats, index) => playGame(game, seats, opening, noise, deriveSeed(seed, index)));
}

/** Adds up a match as its pairs come in, and keeps none of their moves. */
export class MatchTally {
  private readonly scores: number[][] = [];
  private readonly games = new Set<number>();
  private readonly pairs = new Set<string | number>();

  add(plan: PairPlan, records: readonly GameRecord[]): void {
    const hashes = records.map(({ position, moves }) =>
      hashCells(new TextEncoder().encode(`${position} ${moves.join(' ')}`), 0),
    );
    for (const hash of hashes) this.games.add(hash);
    // Drawing the same opening twice by chance is a fair sample. Going round a list again is no new evidence.
    this.pairs.add(plan.opening ? hashes.join() : this.scores.length);
    this.scores.push(records.map(({ result }, index) => (1 + result * signOf(index)) / 2));
  }

  result(): MatchResult {
    const scores = this.scores.flat();
    const [losses, draws, wins] = [0, 0.5, 1].map(
      (wanted) => scores.filter((score) => score === wanted).length,
    );
    return {
      games: scores.length,
      wins,
      draws,
      losses,
      score: (wins + draws / 2) / scores.length,
      interval: scoreInterval(this.scores, this.pairs.size / this.scores.length),
      distinctGames: this.games.size,
    };
  }
}

/** Plays every opening in both colours, on this thread. */
export function playMatch(game: Game, a: Agent, b: Agent, options: MatchOptions = {}): MatchResult {
  const tally = new MatchTally();
  for (const plan of planMatch(options)) tally.add(plan, playPair(game, a, b, plan));
  return tally.result();
}
