import type { Playable } from '../inference/playable';
import {
  type AdaptedRules,
  blame,
  firstState,
  movesOf,
  PLY_LIMIT,
  resultOf,
  seatsOf,
  stateAfter,
  turnOf,
} from './rules';

/** All that the rest of a game depends on, as JSON. */
export const essenceOf = ({ adapter }: AdaptedRules): ((state: unknown) => unknown) =>
  adapter ? (state) => (adapter.essence ?? adapter.write)(state) : (state) => state;

/** The rules as inference sees them: checked, and blamed for what they throw. */
export function playableOf(rules: AdaptedRules): Playable {
  const { adapter } = rules;
  const blamed =
    <Rest extends unknown[], Value>(call: (state: unknown, ...rest: Rest) => Value) =>
    (state: unknown, ...rest: Rest): Value => {
      try {
        return call(state, ...rest);
      } catch (error) {
        throw blame(rules, error, adapter ? adapter.write(state) : state);
      }
    };
  return {
    seats: seatsOf(rules),
    hasChance: rules.chance === true,
    plyLimit: rules.maxPlies ?? PLY_LIMIT,
    start: (random) => firstState(rules, random),
    turn: blamed((state) => turnOf(rules, state)),
    moves: blamed((state) => movesOf(rules, state)),
    play: blamed((state, move, random) => stateAfter(rules, state, move, random)),
    scores: blamed((state) => resultOf(rules, state)),
    notation: adapter && { ...adapter, write: essenceOf(rules) },
    cells: rules.cells && blamed((state) => rules.cells?.(state) ?? []),
    grid: rules.grid,
    evaluate: rules.evaluate && blamed((state) => rules.evaluate?.(state, rules.weights ?? {})),
  };
}
