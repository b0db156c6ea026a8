export { serveEngine } from '@x/engines';
export {
  type Arm,
  type Claim,
  type Experiment,
  type OwnMethod,
  type Results,
  type RunExperimentOptions,
  type RunResult,
  loadCandidate,
  run,
} from '@x/experiments';
export {
  type AgentSource,
  type MatchRequest,
  type ScoreRequest,
  type TournamentResult,
  loadOwnAgent,
  match,
  openAgent,
  score,
  tournament,
} from '@x/matches';
export { type AgentFile, describeMethods, loadAgent, readWeights, withWeights } from '@x/methods';
export { type ReproduceOptions, reproduce } from '@x/studies';
export { type TrainOptions, type TrainProgress, type TrainResult, train } from '@x/training';
export {
  type GameFault,
  type Inspection,
  type VerifyOptions,
  type GameSource,
  loadAnyGame,
  loadGame,
  readRecordFile,
  inspectGame,
  verifyGame,
} from '@x/workbench';
export { type ResumeOptions, type ResumeResult, resume } from './resume';
export { type WorkerOptions, work } from './work';
