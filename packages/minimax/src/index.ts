export type { SearchAgent, SearchOptions } from './duel/agent';
export type { GeneralSearchAgent } from './general/search';
export type { Analysis, SearchBudget } from './limits/budget';
export { type GeneralMctsAgent, type MctsAgent, type MctsOptions, mctsAgent } from './mcts/mcts';
export { perft } from './perft';
export { searchAgent } from './search';
export { type Solution, createSolver } from './solve';
