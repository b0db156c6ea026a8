import type { Agent, Game, Settings, SoloGame } from '@x/core';
import type { AnyGame, GameWithFeatures, Job, Trainer, TrainerContext } from '@x/core/internal';
import type { SearchBudget } from '@x/minimax';
import type { Section } from '@x/reports/internal';
import type { AgentFile } from '../agent-file/agent-file';

export interface TrainingContext<Played extends AnyGame = Game> extends TrainerContext<Played> {
  /** As the user gave them, over those of `from`. */
  settings: object;
  /** An agent file, or a `population.json`. */
  from?: AgentFile;

  /** The current model's score against `random`, on games that no report uses. */
  scoreAgainstRandom(games: number, seed: number): Promise<number>;
}

/** A learner's trainer, whose model is JSON for an agent file. */
export interface FileTrainer extends Trainer<AgentFile['model']> {
  /** Complete, as the agent file records them. */
  readonly settings: AgentFile['settings'];

  /** What an evolutionary method adds to the agent file to make `population.json`, as JSON. */
  population?(): AgentFile['population'];
}

/** All that there is to a method. `methods.json` lists it, and everything else follows from that. */
export interface Method {
  /** One or two sentences, for lists of methods. */
  readonly summary: string;
  /** Every function that its trainers pass to `run`. */
  readonly jobs: Readonly<Record<string, Job<never, never, never, unknown>>>;
  /** It has a file of its own, `loader.ts`, so that a page that only plays carries nothing else. */
  readonly loader: Loader;
  readonly settings: Settings;
  /** The budget at which the model's own judgement is tested, with as little search as it can play with. */
  readonly bareBudget: SearchBudget;
  /** `start` checks `from` itself, which may then come from another game or method. */
  readonly transfers?: boolean;
  /** Makes one file of several, for a run to choose among. */
  pool?(files: readonly AgentFile[]): AgentFile;
  /** Throws on bad settings, before any work is done. */
  start(context: TrainingContext): Promise<FileTrainer>;
  /** Like `start`, for a game of one player. `score` is the current model's, over all its starts. */
  startSolo?(context: TrainingContext<SoloGame>): Promise<FileTrainer & { score(): number }>;
  /** What the model has learned, for the report. The file has its population, if there is one. */
  explain(game: GameWithFeatures, file: AgentFile): Section[];
  explainSolo?(game: SoloGame, file: AgentFile): Section[];
}

/** Turns a method's agent file into its agent. */
export interface Loader {
  load(game: GameWithFeatures, file: AgentFile, budget: SearchBudget): Agent;
  /** The game's settings, such as its size, that may differ from those of training. */
  readonly crosses?: readonly string[];
}
