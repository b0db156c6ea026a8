// What this package's threads import.
import { prepareThread } from '@x/workbench/internal/node';

export * from '../tasks';

prepareThread(import.meta.url);
