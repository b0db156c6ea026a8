import { type Game, type GeneralGame, InputError } from '@x/core';
import type { Readers } from './lens';
import type { GeneralRules, Rules } from './rules';
import { gameOfRules } from './rules-game';

function refuse(): never {
  throw new InputError(
    'a game from defineReadGame must first be given an agent file of version 2; otherwise use defineGame',
  );
}

const NO_READERS: Readers = { play: refuse, reading: refuse, gave: () => false, firstLens: refuse };

/**
 * Like `defineGame`, for a page that only plays: it has no code to infer a reading, and takes that of the first
 * agent that is loaded into it.
 */
export function defineReadGame<State, Move>(rules: Rules<State, Move> & { players?: 2 }): Game;
export function defineReadGame<State, Move>(rules: GeneralRules<State, Move>): GeneralGame;
export function defineReadGame(rules: GeneralRules): GeneralGame {
  return gameOfRules(rules, () => NO_READERS);
}
