export { defineGame } from './define-game';
export type { GeneralRules, Rules } from './rules';
export type { RulesRandom } from './rules-random';
export { type Fault, verifyRules } from './verify';
