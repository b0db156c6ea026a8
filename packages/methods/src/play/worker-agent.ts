import type { SearchBudget } from '@x/minimax';
import { taskWorker } from '@x/runner/web-workers';

export interface MoveOptions extends SearchBudget {
  /** Of the lots that settle equal moves. By default every move gets a fresh one. */
  seed?: number;
  /** Stops the thinking at once. */
  signal?: AbortSignal;
}

export interface WorkerAgent {
  /** Takes a position's text and gives a move's name. Both are JSON in a game of your own. */
  move(position: string, options?: MoveOptions): Promise<string>;
  /** Frees the worker. Another move would start it again. */
  close(): void;
}

export interface AgentTasks {
  move(position: string, budget: SearchBudget, seed: number): Promise<string>;
}

/** The page's side of `serveAgent`. `start` makes the worker, and is called again after a cancelled move. */
export function workerAgent(start: () => Worker): WorkerAgent {
  const worker = taskWorker<AgentTasks>(start);
  return {
    move: (position, { signal, seed = crypto.getRandomValues(new Uint32Array(1))[0], ...budget } = {}) =>
      worker.call('move', [position, budget, seed], signal),
    close: worker.close,
  };
}
