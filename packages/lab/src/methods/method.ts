import type { Game, Settings } from '@x/core';
import type { Feature } from '@x/feature-td';
import type { SearchBudget } from '@x/minimax';
import type { AgentFile } from '../agents/agent-file';
import type { Section } from '../report/section';
import type { Workbench } from '../workbench';

/** A game's module may export `features` for the feature tables to use. */
export type GameWithFeatures = Game & { features?: readonly Feature[] };

export interface TrainingContext extends Workbench {
  /** As the user gave them, over those of `from`. */
  settings: object;
  seed: number;
  from?: AgentFile;
  /** The current model's score against `random`, on games that no report uses. */
  scoreAgainstRandom(games: number, seed: number): Promise<number>;
}

export interface Trainer {
  /** Complete, as the agent file records them. */
  readonly settings: AgentFile['settings'];
  /**
   * Does one step, numbered from the first run that this one carries on. What it does may depend on
   * that number, but never on the clock or on the number of workers. `stop` is a reason to end the run.
   */
  step(number: number): Promise<{ games: number; stop?: string }>;
  /** The best model so far, as JSON. Taking it changes nothing. */
  model(): AgentFile['model'];
}

export interface Method {
  readonly settings: Settings;
  /** The budget at which the model's own judgement is tested, with as little search as it can play with. */
  readonly bareBudget: SearchBudget;
  /** Throws on bad settings, before any work is done. */
  start(context: TrainingContext): Promise<Trainer>;
  /** What the model has learned, for the report. */
  explain(game: GameWithFeatures, file: AgentFile): Section[];
}
