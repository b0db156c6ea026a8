export { checkGame } from './check-game';
export { checkOptimizer } from './check-optimizer';
