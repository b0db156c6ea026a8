import {
  type GeneralEvaluator,
  type GeneralGame,
  identity,
  InputError,
  quote,
  Random,
  type Weights,
} from '@x/core';
import { holdsBigInt, reviveBigInt } from '../reading/json';
import type { Reading } from '../reading/reading';
import { tunable } from '../tunable';
import { withChanceKnown } from './find-chance';
import { checkFits } from './fit';
import { type Lens, type Readers, ReadingLens } from './lens';
import { type AdaptedRules, blame, checkRules, firstState, PLY_LIMIT, seatsOf } from './rules';
import { StatePosition } from './state-position';

const MAX_POSITION_LENGTH = 1_000_000;
const REMEMBERED_READINGS = 16;

function parseJson(text: string, hasBigInt: () => boolean): unknown {
  if (text.length > MAX_POSITION_LENGTH)
    throw new InputError(`a position may have ${MAX_POSITION_LENGTH} characters at most`);
  const reviver = text.includes('n"') && hasBigInt() ? reviveBigInt : undefined;
  try {
    return JSON.parse(text, reviver);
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

type Shared = Pick<NonNullable<GeneralGame['reading']>, 'rules' | 'inferred' | 'using'>;

function gameThrough(rules: AdaptedRules, lens: Lens, shared: Shared): GeneralGame {
  function positionOf(makeState: () => unknown, source: unknown): StatePosition {
    try {
      return new StatePosition(rules, makeState(), lens);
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
      return lens.board();
    },
    get moveRange() {
      return lens.moveRange();
    },
    plyLimit: rules.maxPlies ?? PLY_LIMIT,
    /** A lone seat's score is for the whole of its game. */
    get openingPlies() {
      return seatsOf(rules) > 1 ? lens.openingPlies() : 0;
    },
    start: (luck) => positionOf(() => firstState(rules, luck), 'start'),
    parse(text) {
      const json = parseJson(text, () => holdsBigInt(firstState(rules, new Random(1))));
      lens.check(json);
      return positionOf(() => (rules.adapter ? rules.adapter.read(json) : json), json);
    },
    ...(rules.evaluate && {
      evaluator: rules.weights ? tunable(rules.weights, evaluatorWith) : evaluatorWith({}),
    }),
    reading: {
      ...shared,
      current: () => lens.reading(),
      settled: () => lens.settled(),
      enter: (position) => (position as StatePosition).through(lens),
    },
  };
}

/** A game of some rules, and with it every other way to read them. `readersOf` works readings out, when one is needed. */
export function gameOfRules(
  given: AdaptedRules,
  readersOf: (rules: AdaptedRules) => Readers,
  stored?: object,
): GeneralGame {
  checkRules(given);
  const rules = withChanceKnown(given);
  const readers = readersOf(rules);
  const own = new ReadingLens(rules, readers);
  const others = new Map<string, GeneralGame>();
  const shared: Shared = {
    rules,
    inferred: () => readers.reading(),
    using(reading) {
      const key = JSON.stringify(reading);
      let found = others.get(key);
      if (found) return found;
      if (reading === null) found = gameThrough(rules, readers.firstLens(), shared);
      else if (JSON.stringify(own.settled()) === key) found = game;
      else {
        const lens = own.isUnused ? own : new ReadingLens(rules, readers);
        lens.take(reading as Reading, readers.gave(reading) ? undefined : checkFits);
        found = lens === own ? game : gameThrough(rules, lens, shared);
      }
      if (others.size >= REMEMBERED_READINGS) others.clear();
      others.set(key, found);
      return found;
    },
  };
  const game = gameThrough(rules, own, shared);
  return stored ? shared.using(stored) : game;
}
