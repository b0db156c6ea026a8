import type { Agent, Settings } from '@x/core';
import type { AnyGame, Job, Trainer, TrainerContext } from '@x/core/internal';
import type { SearchBudget } from '@x/minimax';
import type { Section } from '@x/reports/internal';
import type { AgentFile } from '../agent-file/agent-file';

export interface TrainingContext<Played extends AnyGame = AnyGame> extends TrainerContext<Played> {
  /** As the user gave them, over those of `from`. */
  settings: object;
  /** An agent file, or a `population.json`. */
  from?: AgentFile;
  /** The first release began this run. */
  isFirstRelease?: boolean;
  /** Evolution is to choose the settings, all but those that the user has pinned. */
  tune?: { pinned: readonly string[] };

  /** Whether one model scores more than another, by `lead` of the whole, with the least search and on games that no report uses. */
  outplays(
    model: AgentFile['model'],
    rival: AgentFile['model'],
    games: number,
    seed: number,
    lead?: number,
  ): Promise<boolean>;
  /** The current model's score against `random`, on games that no report uses. */
  scoreAgainstRandom(games: number, seed: number): Promise<number>;
}

/** A learner's trainer, whose model is JSON for an agent file. */
export interface FileTrainer extends Trainer<AgentFile['model']> {
  /** Complete, as the agent file records them. */
  readonly settings: AgentFile['settings'];
  /** Of the agent file, if its model needs a later one than its game does. */
  readonly version?: AgentFile['version'];

  /** What an evolutionary method adds to the agent file to make `population.json`, as JSON. */
  population?(): AgentFile['population'];
  /** The present model's score, where a game lists its starts and the method can work it out exactly. */
  score?(): number;
}

/** A model's weights as one list of numbers. */
export interface ModelWeights {
  values: ArrayLike<number>;
  /** The same model with as many other, finite weights. */
  modelWith(values: readonly number[]): AgentFile['model'];
}

export interface Budget {
  seconds: number;
  workers: number;
}

export interface FittedSettings {
  settings: object;
  /** Tells the user why. */
  note: string;
}

/** All that there is to a method. `methods.json` lists it, and everything else follows from that. */
export interface Method {
  /** One or two sentences, for lists of methods. */
  readonly summary: string;
  /** Every function that its trainers pass to `run`. */
  readonly jobs: Readonly<Record<string, Job<never, never, never, unknown>>>;
  /** It has a file of its own, `loader.ts`, so that a page that only plays carries nothing else. That one is for two
   * players and no chance, and `general-loader.ts`, if there is one, for every game. */
  readonly loader: Loader;
  readonly settings: Settings;
  /** The budget at which the model's own judgement is tested, with as little search as it can play with. */
  readonly bareBudget: SearchBudget;
  /** `start` checks `from` itself, which may then come from another game or method. */
  readonly transfers?: boolean;
  /** `start` heeds `context.tune`. */
  readonly tunes?: boolean;
  /** Makes one file of several, for a run to choose among. */
  pool?(files: readonly AgentFile[]): AgentFile;
  /** Throws an `InputError` that says why, if the method cannot learn this game. */
  admit?(game: AnyGame): void;
  /** The settings that make it train as in the first release, for the runs that that release began. */
  firstDefaults?(game: AnyGame, settings: object): object;
  /** Other settings for a new run, if its steps would be too long for its seconds. */
  fitBudget?(game: AnyGame, settings: object, budget: Budget): FittedSettings | undefined;
  /** Throws on bad settings, before any work is done. */
  start(context: TrainingContext): Promise<FileTrainer>;
  weights?(game: AnyGame, file: AgentFile): ModelWeights;
  /** What the model has learned, for the report. The file has its population, if there is one. */
  explain(game: AnyGame, file: AgentFile): Section[];
}

/** Turns a method's agent file into its agent. */
export interface Loader<Played = AnyGame> {
  load(game: Played, file: AgentFile, budget: SearchBudget): Agent;
  /** The game's settings, such as its size, that may differ from those of training. */
  crosses?(file: AgentFile): readonly string[];
}
