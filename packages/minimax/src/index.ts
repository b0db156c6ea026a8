export { type MctsAgent, type MctsOptions, mctsAgent } from './mcts/mcts';
export { perft } from './perft';
export {
  type Analysis,
  type SearchAgent,
  type SearchBudget,
  type SearchOptions,
  searchAgent,
} from './search';
export { type Solution, createSolver } from './solve';
