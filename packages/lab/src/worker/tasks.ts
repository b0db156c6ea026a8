// Every task that a queue's worker may be asked for.
export { chooseMoveJob } from '@x/engines/internal/node';
export { duelJob, pairsJob, trialJob } from '@x/experiments/internal/node';
export { methodJob, playPairJob } from '@x/training/internal';
