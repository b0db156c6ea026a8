import { Random } from '@x/core';
import { blame, firstState, type GeneralRules, movesOf, PLY_LIMIT, resultOf, stateAfter } from './rules';

const MAX_GAMES = 200;
const MAX_STATES = 6000;

/** The states of some random games. They are always the same ones, so whatever is inferred from them repeats. */
export function sampleGames(rules: GeneralRules, maxStates: number = MAX_STATES): unknown[][] {
  const random = new Random(1);
  const games: unknown[][] = [];
  let state: unknown;
  try {
    for (
      let total = 0;
      games.length < MAX_GAMES && total < maxStates;
      total += games[games.length - 1].length
    ) {
      const states = [(state = firstState(rules, random))];
      while (states.length <= (rules.maxPlies ?? PLY_LIMIT) && resultOf(rules, state) === undefined) {
        const moves = movesOf(rules, state);
        states.push((state = stateAfter(rules, state, moves[random.below(moves.length)], random)));
      }
      games.push(states);
    }
  } catch (error) {
    throw blame(rules, error, state);
  }
  return games;
}
