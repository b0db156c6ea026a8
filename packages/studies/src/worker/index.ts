// What this package's threads import.
import { findStudiesIn } from '@x/experiments/internal/node';
import { prepareThread } from '@x/workbench/internal/node';
import { STUDIES } from '../studies';

export { chooseMoveJob, duelJob, pairsJob, trialJob } from '@x/experiments/internal/node';

prepareThread(import.meta.url);

findStudiesIn(STUDIES);
