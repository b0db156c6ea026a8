// Every task that a thread may be asked for.
export { playPairJob } from '../matches/match';
export { tableGamesJob, tupleGamesJob } from '../methods/feature-td/jobs';
export { imitateJob, pairingsJob, pruneJob } from '../methods/mlp-de/jobs';
export { learningCurveJob } from '../studies/feature-utilities-job';
