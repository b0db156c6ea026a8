import type { Playable } from '../inference/playable';
import { stringify } from '../reading/json';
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
import { trail } from './trail';

/** All that the rest of a game depends on, as JSON. */
export const essenceOf = ({ adapter }: AdaptedRules): ((state: unknown) => unknown) =>
  adapter ? (state) => (adapter.essence ?? adapter.write)(state) : (state) => state;

/** The rules as inference sees them: checked, and blamed for what they throw. */
export function playableOf(rules: AdaptedRules): Playable {
  const { adapter } = rules;
  let [last, played]: [unknown, unknown[] | undefined] = [undefined, undefined];
  const game = {
    line: () => (played ?? []).map((move) => stringify(adapter ? adapter.writeMove(move) : move)),
  };
  const blamed =
    <Rest extends unknown[], Value>(call: (state: unknown, ...rest: Rest) => Value) =>
    (state: unknown, ...rest: Rest): Value => {
      try {
        // Only a state that was reached by plain play has a line to show.
        if (state !== last) played = undefined;
        trail.at = played && game;
        return call(state, ...rest);
      } catch (error) {
        throw blame(rules, error, adapter ? adapter.write(state) : state);
      } finally {
        trail.at = undefined;
      }
    };
  return {
    seats: seatsOf(rules),
    hasChance: rules.chance === true,
    plyLimit: rules.maxPlies ?? PLY_LIMIT,
    start(random) {
      played = [];
      return (last = firstState(rules, random));
    },
    turn: blamed((state) => turnOf(rules, state)),
    moves: blamed((state) => movesOf(rules, state)),
    play: blamed((state, move, random) => {
      played?.push(move);
      return (last = stateAfter(rules, state, move, random));
    }),
    scores: blamed((state) => resultOf(rules, state)),
    notation: adapter && { ...adapter, write: essenceOf(rules), read: adapter.readVariant ?? adapter.read },
    cells: rules.cells && blamed((state) => rules.cells?.(state) ?? []),
    grid: rules.grid,
    evaluate: rules.evaluate && blamed((state) => rules.evaluate?.(state, rules.weights ?? {})),
  };
}
