export { defineGame, type GameOptions } from './define-game';
export { defineReadGame } from './read-game';
export type { GeneralRules, Rules } from './rules';
export type { RulesRandom } from './rules-random';
export type { Fault } from './checks';
export { verifyRules } from './verify';
