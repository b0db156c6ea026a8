import type { Agent, Weights } from './agent';
import type { Game, Position, Result } from './game';
import type { GameReading } from './game-reading';

export const MAX_SEATS = 8;

/**
 * Where a game's chance comes from. Whoever plays a move brings their own, so a position holds no
 * generator, and an agent that looks ahead cannot learn what the real game will roll. A `Random` is one.
 */
export interface Luck {
  /** A whole number from 0 to `count - 1`. */
  below(count: number): number;
  /** From 0 up to, but not including, 1. */
  float(): number;
}

/**
 * A position of any game. It is always at a seat's turn, or over: chance happens inside `play`, and
 * `Outcomes` walks through what it may bring. Every `Position` is one.
 */
export interface GeneralPosition
  extends
    Pick<Position, 'moves' | 'undo' | 'cells' | 'moveName' | 'format' | 'hash' | 'candidates' | 'playAny'>,
    Partial<Pick<Position, 'result'>> {
  /** A seat from 0, or `OVER`. */
  turn(): number;
  play(move: number, luck: Luck): void;
  /** Once the game is over, a score for each seat; the highest wins. Two players may have `result` instead. */
  scores?(): readonly number[];
  /** The exact value of each of `board.counters`. Valid until the next `play` or `undo`. */
  amounts?(): Float64Array;
}

export type GeneralAgent = Agent<GeneralPosition>;

/** Judges unfinished positions, on a scale of its own. Every `Evaluator` is one. */
export interface GeneralEvaluator {
  /** Higher is better for seat 0. */
  evaluate(position: GeneralPosition): number;
  /** A value for each seat. More than two seats need it. */
  evaluateSeats?(position: GeneralPosition): readonly number[];
  readonly weights?: Weights;
  withWeights?(weights: Weights): GeneralEvaluator;
}

/**
 * A game of one to eight seats, with or without chance, in which every seat sees the whole position.
 * Every `Game` is one, and `isDuel` tells those apart, since they have faster code of their own.
 */
export interface GeneralGame extends Pick<
  Game,
  'name' | 'settings' | 'board' | 'moveRange' | 'plyLimit' | 'openingPlies'
> {
  /** What the seats are called, and so how many there are. */
  readonly sides: readonly string[];
  /** Whether `start` or `play` ever draws on its luck. */
  readonly hasChance?: boolean;
  start(luck: Luck): GeneralPosition;
  /** In a game for one with no other chance: every start, each as likely. A score over them all is exact. */
  starts?(): GeneralPosition[];
  parse(text: string): GeneralPosition;
  readonly evaluator?: GeneralEvaluator;
  readonly baselines?: Readonly<Record<string, GeneralAgent>>;
  /** Of a game that is made of a user's rules. */
  readonly reading?: GameReading<GeneralGame, GeneralPosition>;
}

/** Two players and no chance. */
export const isDuel = (game: GeneralGame): game is Game => game.sides.length === 2 && !game.hasChance;

/** Of a finished game. */
export function scoresOf(position: GeneralPosition): readonly number[] {
  if (position.scores) return position.scores();
  const result = (position as Position).result();
  return [result, 0 - result];
}

/** What each seat plays for: its share of the win, with ties split, or its own score when it plays alone. */
export function payoffsOf(scores: readonly number[]): number[] {
  if (scores.length === 1) return [scores[0]];
  const best = Math.max(...scores);
  const winners = scores.reduce((count, score) => count + Number(score === best), 0);
  return scores.map((score) => (score === best ? 1 / winners : 0));
}

/** Judges by what each seat can expect, on the scale of `payoffsOf`, so that chance can be averaged. */
export interface Forecaster {
  /** Of an unfinished position. Shares add up to 1. */
  forecast(position: GeneralPosition, out: Float64Array): void;
  /** Of a move, whatever chance then brings. With it, search need not list its last moves' outcomes. */
  forecastMove?(position: GeneralPosition, move: number, out: Float64Array): void;
}

/** Whether a seat has won alone, shared the win, or lost. */
export function resultFor(seat: number, scores: readonly number[]): Result {
  const share = payoffsOf(scores)[seat];
  return scores.length === 1 ? 0 : share === 1 ? 1 : share > 0 ? 0 : -1;
}
