export { type AgentSource, loadOwnAgent, openAgent } from '@x/methods/internal/node';
export { type MatchRequest, match } from './match';
export { type ScoreRequest, score } from './score';
export { type TournamentResult, tournament } from './tournament';
