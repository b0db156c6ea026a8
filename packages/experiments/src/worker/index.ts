// What this package's threads import.
import { prepareThread } from '@x/workbench/internal/node';

export { duelJob, trialJob } from '../trials/jobs';

prepareThread(import.meta.url);
