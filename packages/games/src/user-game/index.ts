export { defineGame } from './define-game';
export type { Rules } from './rules';
export { type Fault, verifyRules } from './verify';
