// What this package's threads import.
import { prepareThread } from '@x/workbench/internal/node';

export { chooseMoveJob } from '@x/engines/internal/node';
export { playPairJob } from '../run-match';

prepareThread(import.meta.url);
