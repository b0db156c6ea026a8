// What this package's threads import.
import { prepareThread } from '@x/workbench/internal/node';

export { chooseMoveJob } from '@x/engines/internal/node';
export { duelJob, pairsJob, trialJob } from '../trials/jobs';

prepareThread(import.meta.url);
