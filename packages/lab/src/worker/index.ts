// What this package's threads import.
import { findStudiesIn } from '@x/experiments/internal/node';
import { STUDIES } from '@x/studies/internal/node';
import { prepareThread } from '@x/workbench/internal/node';

export * from './tasks';

prepareThread(import.meta.url);

findStudiesIn(STUDIES);
