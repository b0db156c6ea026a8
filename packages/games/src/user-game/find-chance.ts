import { Random } from '@x/core';
import { firstState, type GeneralRules, movesOf, resultOf, stateAfter } from './rules';

const PROBED_PLIES = 200;

/** Whether the start of a random game draws on its luck. Faults are left for others to report. */
function isSeenToRoll(rules: GeneralRules): boolean {
  const [luck, choices] = [new Random(0), new Random(1)];
  try {
    let state = firstState(rules, luck);
    for (let ply = 0; ply < PROBED_PLIES && luck.state === 0 && !resultOf(rules, state); ply++) {
      const moves = movesOf(rules, state);
      state = stateAfter(rules, state, moves[choices.below(moves.length)], luck);
    }
  } catch (error) {
    if (String(error).includes('Error: random.')) return true;
  }
  return luck.state !== 0;
}

/** The rules, with `chance` set if `play` names a third parameter, or if they are seen to use `random`. */
export function withChanceKnown<Given extends GeneralRules>(rules: Given): Given {
  if (rules.chance !== undefined) return rules;
  const rolling = Object.create(rules, { chance: { value: true } });
  return rules.play.length > 2 || isSeenToRoll(rolling) ? rolling : rules;
}
