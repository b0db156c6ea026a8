import { playPairJob } from '@x/matches/internal';
import { methodJob } from '@x/methods/internal';

/** For `webWorkerRunner` and `serveTasks`. */
export const TRAINING_TASKS: object = { methodJob, playPairJob };
