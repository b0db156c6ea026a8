import type { Analyst, Evaluator } from './agent';
import type { Game } from './game';

/** Makes a search on an evaluator, as `searchAgent` of `@x/minimax` does. */
export type SearchMaker = (
  game: Game,
  options: { evaluator: Evaluator; depth: number; table?: number },
) => Analyst;

export interface TrainingEffort {
  steps: number;
  games: number;
  seconds: number;
}

/** How a learner's package is asked to train, on the thread that asks. */
export interface TrainingOptions<Settings> {
  /** The same seed and steps give the same model. */
  steps?: number;
  /** In the place of `steps`. 30 by default. */
  seconds?: number;
  seed?: number;
  /** The method's own. */
  settings?: Partial<Settings>;
  /** Stops the training after its present step, with what it has learned. */
  signal?: AbortSignal;
  onStep?(effort: TrainingEffort): void;
}

export interface TrainingOutcome extends TrainingEffort {
  /** `budget`, `interrupted`, or the method's own reason. */
  stopped: string;
}
