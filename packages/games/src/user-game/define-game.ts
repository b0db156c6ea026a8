import {
  type Game,
  type GeneralEvaluator,
  type GeneralGame,
  identity,
  InputError,
  quote,
  type Weights,
} from '@x/core';
import { tunable } from '../tunable';
import { findBoard, type FoundBoard } from './find-board';
import { withChanceKnown } from './find-chance';
import {
  type AdaptedRules,
  blame,
  checkRules,
  firstState,
  type GeneralRules,
  MAX_MOVES,
  PLY_LIMIT,
  type Rules,
  seatsOf,
} from './rules';
import { sampleGames } from './samples';
import { stateChecker } from './state-checker';
import { StatePosition } from './state-position';

const MAX_POSITION_LENGTH = 1_000_000;
const MAX_OPENING_PLIES = 8;
const STATES_FOR_FACTS = 300;

function parseJson(text: string): unknown {
  if (text.length > MAX_POSITION_LENGTH)
    throw new InputError(`a position may have ${MAX_POSITION_LENGTH} characters at most`);
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError(`a position of this game is JSON, not ${quote(text)}`);
  }
}

const evaluatorWith = (weights: Weights): GeneralEvaluator => ({
  evaluate(position) {
    const value = (position as StatePosition).evaluate(weights);
    return typeof value === 'number' ? value : value[0] - (value.length === 2 ? value[1] : 0);
  },
  evaluateSeats: (position) => [(position as StatePosition).evaluate(weights)].flat(),
});

export function adaptRules(given: AdaptedRules): GeneralGame {
  checkRules(given);
  const rules = withChanceKnown(given);
  let found: FoundBoard | undefined;
  let sampled: unknown[][] | undefined;
  let checkState: ((state: unknown) => void) | undefined;
  // Only learners need the board, and finding it takes many games.
  const boardOf = (): FoundBoard => (found ??= findBoard(rules));
  const samples = (): unknown[][] => (sampled ??= sampleGames(rules, STATES_FOR_FACTS));
  const readCells = (state: unknown): Uint8Array => boardOf().readCells(state);
  const visible = (state: unknown): unknown => (rules.adapter ? rules.adapter.visible(state) : state);

  function positionOf(makeState: () => unknown, source: unknown): StatePosition {
    try {
      return new StatePosition(rules, makeState(), readCells);
    } catch (error) {
      throw blame(rules, error, source);
    }
  }

  return {
    name: rules.name,
    settings: {},
    sides: identity(seatsOf(rules)).map(String),
    ...(rules.chance && { hasChance: true }),
    get board() {
      return boardOf().board;
    },
    moveRange: MAX_MOVES,
    plyLimit: rules.maxPlies ?? PLY_LIMIT,
    /** A tenth of a game varies it without deciding it. */
    get openingPlies() {
      const plies = samples().reduce((sum, states) => sum + states.length - 1, 0) / samples().length;
      return Math.max(1, Math.min(MAX_OPENING_PLIES, Math.round(plies / 10)));
    },
    start: (luck) => positionOf(() => firstState(rules, luck), 'start'),
    parse(text) {
      const json = parseJson(text);
      const shown = rules.adapter ? (json as { G?: unknown } | null)?.G : json;
      checkState ??= stateChecker(samples().flat().map(visible), rules.adapter ? 'G' : 'state');
      checkState(shown);
      return positionOf(() => (rules.adapter ? rules.adapter.read(json) : json), json);
    },
    ...(rules.evaluate && {
      evaluator: rules.weights ? tunable(rules.weights, evaluatorWith) : evaluatorWith({}),
    }),
  };
}

/** Makes a game of a plain object: a `Game` if it has two players and no chance. */
export function defineGame<State, Move>(rules: Rules<State, Move> & { players?: 2 }): Game;
export function defineGame<State, Move>(rules: GeneralRules<State, Move>): GeneralGame;
export function defineGame<State, Move>(rules: Rules<State, Move>): Game;
export function defineGame(rules: GeneralRules): GeneralGame {
  return adaptRules(rules);
}
