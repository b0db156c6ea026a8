import type { TaskWorker } from '@x/runner/web-workers';
import type { Tasks } from '../tasks/main';
import { watchedWorker } from './watched-worker';

export const newWorker = (seconds?: number): TaskWorker<Tasks> =>
  watchedWorker(() => new Worker(new URL('../tasks/main.ts', import.meta.url), { type: 'module' }), seconds);

/** Plays the moves, and says what there is to draw. Nothing slow may wait in front of that. */
export const referee = newWorker();
/** Chooses moves. Cancelling ends it, so it does nothing else. */
export const thinker = newWorker();
/** Says who is ahead, and how warm each move is. */
export const judge = newWorker();
/** Reads files and explains agents. */
export const viewer = newWorker();
