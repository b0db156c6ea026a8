import { InputError, type Luck, MAX_SEATS, quote, RulesError, type Weights } from '@x/core';
import { stringify } from '../reading/json';
import { randomOf, type RulesRandom } from './rules-random';

/** A game as a plain object, which needs no import. States and moves are JSON values. */
export interface Rules<State = unknown, Move = unknown> {
  name: string;
  start(): State;
  /** 0 or 1. */
  turn(state: State): number;
  moves(state: State): readonly Move[];
  /** A new state. */
  play(state: State, move: Move): State;
  /** When the game is over: 1, 0 or -1, for player 0. */
  result(state: State): number | null | undefined;
  /** What learners see. By default that is worked out from the state. */
  cells?(state: State): readonly unknown[];
  /** How the first `rows * cols` cells lie. */
  grid?: { rows: number; cols: number };
  /** For player 0. Without it, search sees only results. */
  evaluate?(state: State, weights: Weights): number;
  /** Numbers by name, which `evaluate` receives and the method `ga` tunes. */
  weights?: Weights;
  /** After so many moves the game is drawn, or cut short if it has one seat. 1,000 by default. */
  maxPlies?: number;
}

/** Rules for one to eight seats, with or without chance. All `Rules` are such rules. */
export interface GeneralRules<State = unknown, Move = unknown> extends Omit<
  Rules<State, Move>,
  'start' | 'play' | 'result' | 'evaluate'
> {
  /** From 1 to 8; 2 by default. `turn` gives a seat from 0. */
  players?: number;
  /** Whether `start` or `play` uses `random`. By default that is found out. */
  chance?: boolean;
  start(random: RulesRandom): State;
  play(state: State, move: Move, random: RulesRandom): State;
  /** When the game is over: a score for each seat, and the highest wins. For two, 1, 0 or -1 will do. */
  result(state: State): number | readonly number[] | null | undefined;
  /** A value for each seat. For one or two seats, seat 0's will do. */
  evaluate?(state: State, weights: Weights): number | readonly number[];
}

/** What an adapter may add, when its states hold more than their notation shows. */
export interface AdaptedRules<State = unknown, Move = unknown> extends GeneralRules<State, Move> {
  adapter?: {
    /** The JSON that stands for a state. */
    write(state: State): unknown;
    /** All that the rest of the game depends on, and no more. `read` takes that too. */
    essence?(state: State): unknown;
    read(json: unknown): State;
    /** The same for a variant of a state that play reached, whose moves need no more checking than that one's. */
    readVariant?(json: unknown): State;
    /** The move, less any fields that do not count. */
    writeMove(move: Move): unknown;
    /** The part of a state in which agent files of version 1 look for cells. */
    visible(state: State): unknown;
  };
}

export const MAX_MOVES = 4096;
export const PLY_LIMIT = 1000;
const MAX_PLIES = 1_000_000;

export const seatsOf = (rules: GeneralRules): number => rules.players ?? 2;

export const show = (value: unknown): string => {
  const text = typeof value === 'number' ? String(value) : (stringify(value) ?? String(value));
  return text.length > 200 ? `${text.slice(0, 197)}...` : text;
};

export function checkRules(rules: GeneralRules): void {
  const missing = (['start', 'turn', 'moves', 'play', 'result'] as const).filter(
    (key) => typeof rules?.[key] !== 'function',
  );
  if (missing.length > 0)
    throw new InputError(`a game needs the function${missing.length > 1 ? 's' : ''} ${missing.join(', ')}`);
  if (typeof rules.name !== 'string' || rules.name === '') throw new InputError('a game needs a name');
  const notFunction = (['cells', 'evaluate'] as const).find(
    (key) => rules[key] !== undefined && typeof rules[key] !== 'function',
  );
  if (notFunction) throw new InputError(`${notFunction} must be a function of the state`);
  for (const [key, most] of [
    ['players', MAX_SEATS],
    ['maxPlies', MAX_PLIES],
  ] as const) {
    const { [key]: count = 1 } = rules;
    if (!Number.isInteger(count) || count < 1 || count > most)
      throw new InputError(`${key} must be a whole number from 1 to ${most}, not ${show(count)}`);
  }
  if (rules.weights !== undefined) {
    const values =
      typeof rules.weights === 'object' && !Array.isArray(rules.weights)
        ? Object.values(rules.weights ?? {})
        : [];
    if (values.length === 0 || !values.every(Number.isFinite))
      throw new InputError(
        `weights must be finite numbers by name, such as {pawn: 1}, not ${show(rules.weights)}`,
      );
    if (!rules.evaluate) throw new InputError('weights need an evaluate(state, weights) that uses them');
  }
  if (rules.grid && ![rules.grid.rows, rules.grid.cols].every((side) => Number.isInteger(side) && side > 0)) {
    throw new InputError(`grid must be {rows, cols} in whole numbers, not ${show(rules.grid)}`);
  }
}

/** Names the rules as the culprit, so that their bug does not look like one in the search. */
export function blame(rules: GeneralRules, error: unknown, state: unknown): InputError {
  if (error instanceof InputError) return error;
  return new RulesError(`the rules of ${quote(rules.name)} threw "${String(error)}" in ${show(state)}`, {
    cause: error,
  });
}

const SCORES_BY_RESULT = [
  [-1, 1],
  [0, 0],
  [1, -1],
];

/** A score for each seat, once the game is over. A result of two players always gives the same array. */
export function resultOf(rules: GeneralRules, state: unknown): readonly number[] | undefined {
  const result = rules.result(state);
  if (result === undefined || result === null) return undefined;
  const seats = seatsOf(rules);
  if (seats === 2 && (result === 1 || result === 0 || result === -1)) return SCORES_BY_RESULT[result + 1];
  const scores = Array.isArray(result) ? Array.from(result) : [result];
  if (scores.length === seats && scores.every(Number.isFinite)) return scores;
  const list = seats > 1 ? `a list of ${seats} scores, one for each seat,` : 'a score';
  throw new RulesError(
    seats === 2 && !Array.isArray(result)
      ? `result must be 1, 0 or -1 when the game is over and undefined before, but it is ${show(result)}`
      : `result must be ${list} when the game is over and undefined before, but it is ${show(result)}`,
  );
}

export function turnOf(rules: GeneralRules, state: unknown): number {
  const turn = rules.turn(state);
  const last = seatsOf(rules) - 1;
  if (Number.isInteger(turn) && turn >= 0 && turn <= last) return turn;
  throw new RulesError(
    `turn must be ${['0', '0 or 1'][last] ?? `a seat from 0 to ${last}`}, since players is ${last + 1}, but it is ${show(turn)}`,
  );
}

export function movesOf(rules: GeneralRules, state: unknown): readonly unknown[] {
  const moves = rules.moves(state);
  if (!Array.isArray(moves)) throw new RulesError(`moves must give an array, but it gives ${show(moves)}`);
  if (moves.length === 0)
    throw new RulesError(
      `there are no moves, yet the game has no result, in ${show(state)}. A pass must be a move`,
    );
  if (moves.length > MAX_MOVES)
    throw new RulesError(`there are ${moves.length} moves in one position; the limit is ${MAX_MOVES}`);
  return moves;
}

/** Rules with no chance get no further argument, since they may have given that place a default. */
const randomFor = (rules: GeneralRules, luck?: Luck): RulesRandom =>
  (rules.chance ? randomOf(luck) : undefined) as RulesRandom;

/** `luck` is needed where `rules.chance` is set, as `withChanceKnown` does. */
export const firstState = (rules: GeneralRules, luck?: Luck): unknown => rules.start(randomFor(rules, luck));

export function stateAfter(rules: GeneralRules, state: unknown, move: unknown, luck?: Luck): unknown {
  const next = rules.play(state, move, randomFor(rules, luck));
  if (next === undefined) throw new RulesError('play must return the new state, but it returned nothing');
  return next;
}

const isNumber = (value: unknown): value is number => typeof value === 'number' && !Number.isNaN(value);
/** Single precision must not overflow, or it would pass for a win. */
const bounded = (value: number): number => Math.max(-1e38, Math.min(1e38, value));

/** Seat 0's value, or a value for each seat, as the rules give it. */
export function evaluationOf(rules: AdaptedRules, state: unknown, weights: Weights): number | number[] {
  const value = rules.evaluate?.(state, weights);
  const seats = seatsOf(rules);
  if (seats <= 2 && isNumber(value)) return bounded(value);
  if (Array.isArray(value) && value.length === seats && value.every(isNumber)) return value.map(bounded);
  const given = Array.isArray(value) && value.some(Number.isNaN) ? `[${value.join()}]` : show(value);
  throw new RulesError(
    `evaluate must give ${seats > 2 ? `a list of ${seats} numbers` : 'a number'}, but it gives ${given} in ${show(rules.adapter ? rules.adapter.write(state) : state)}`,
  );
}
