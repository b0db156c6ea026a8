import {
  type Agent,
  deriveSeed,
  type Game,
  type GeneralGame,
  identity,
  InputError,
  OVER,
  type Position,
  Random,
  readSettings,
  setting,
  type SettingValues,
} from '@x/core';
import { type GameRecord, type Opening, randomOpening, Referee } from './game-record';

const SETTINGS = {
  games: setting.optional(setting.integer(1, 1, 1_000_000, 'Games to play')),
  seed: setting.seed,
  noise: setting.real(0, 0, 1, 'The chance that a move of either side is random'),
  openingPlies: setting.optional(setting.integer(0, 0, 1000, 'Random plies before each round of games')),
  sprt: setting.flag(false, 'Stop once the answer is clear'),
  margin: setting.real(0.05, 0.005, 0.25, 'The smallest lead over 50% that matters'),
};

const DEFAULT_GAMES = 100;
/** Over the square of the margin, this gives enough games for nearly every test to end by itself. */
const SPRT_GAMES = 25;
/** Parts a round's luck from its games' own seeds. */
const LUCK = -1;

export interface MatchOptions {
  games?: number;
  seed?: number;
  noise?: number;
  /** Used in turn. By default every pair gets a random opening. */
  openings?: readonly Opening[];
  /** How many random plies make an opening; 0 is the real start. The game's own count by default. */
  openingPlies?: number;
  /** Stops once it is clear that A is stronger, weaker or equal. `games` is then a cap, 10,000 by default. */
  sprt?: boolean;
  /** With `sprt`: a true score closer than this to an even share may be called equal. 0.05 by default. */
  margin?: number;
}

/** The games of one opening and one run of luck, in which A takes each seat in turn. The last may be short. */
export interface RoundPlan {
  games: number;
  seed: number;
  noise: number;
  opening?: Opening;
  openingPlies?: number;
}

/** A round for two seats: A moves first, then B does. */
export interface PairPlan extends RoundPlan {
  games: 1 | 2;
}

export function readOptions({ openings, ...options }: MatchOptions): SettingValues<typeof SETTINGS> {
  const settings = readSettings('match', SETTINGS, options);
  if (openings?.length === 0) throw new InputError('match: the list of openings is empty');
  if (openings && settings.openingPlies !== undefined)
    throw new InputError('match: give openings or a number of opening plies, not both');
  if (options.margin !== undefined && !settings.sprt) throw new InputError('match: margin goes with sprt');
  return settings;
}

/** Splits a match into rounds, which are data and may be played anywhere, in any order. */
export function planRounds(seats: number, options: MatchOptions = {}): RoundPlan[] {
  const { games: asked, seed, noise, sprt, margin, openingPlies } = readOptions(options);
  const games = asked ?? seats * Math.round((sprt ? SPRT_GAMES / margin ** 2 : DEFAULT_GAMES) / seats);
  const openings = openingPlies === 0 ? [{ moves: [] }] : options.openings;
  return Array.from({ length: Math.ceil(games / seats) }, (_, round) => ({
    games: Math.min(seats, games - seats * round),
    seed: deriveSeed(seed, round),
    noise,
    opening: openings?.[round % openings.length],
    ...(openingPlies && { openingPlies }),
  }));
}

/** `planRounds` for two seats. */
export const planMatch = (options: MatchOptions = {}): PairPlan[] => planRounds(2, options) as PairPlan[];

/** A round's games, ready to play, all on the same luck. A has seat 0 in the first, seat 1 in the second, and so on. */
export function startPair<Played extends GeneralGame = Game>(
  game: Played,
  plan: RoundPlan,
): Referee<Played>[] {
  const { games, seed, noise } = plan;
  const luckSeed = deriveSeed(seed, LUCK);
  const opening =
    plan.opening ?? randomOpening(game, plan.openingPlies ?? game.openingPlies, new Random(seed), luckSeed);
  return identity(games).map((index) => new Referee(game, opening, noise, deriveSeed(seed, index), luckSeed));
}

/** Plays a round, with B in every seat but A's. */
export function playPair(game: GeneralGame, a: Agent, b: Agent, plan: RoundPlan): GameRecord[] {
  return startPair(game, plan).map((referee, seatOfA) => {
    for (let seat = referee.advance(); seat !== OVER; seat = referee.advance())
      referee.play((seat === seatOfA ? a : b).move(referee.position as Position, referee.random));
    return referee.record();
  });
}
