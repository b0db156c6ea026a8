import type { Opening, TestedRun } from '@x/arena';
import type { Optimizer } from '@x/core';
import type { Feature } from '@x/feature-td';
import type { AgentFile, AnyOwnMethod, OwnMethod } from '@x/methods/internal';
import type { Estimate, Section } from '@x/reports/internal';

export type { OwnMethod };

/** `seconds` are those of one thread, which each trial has to itself. They count its set-up, but not its tests. */
export type ExperimentBudget = { steps: number } | { games: number } | { seconds: number };

export interface TrialContext {
  seed: number;
  /** The arm's, with its place in the grid. */
  settings: Record<string, unknown>;
  /** What `state()` gave, when a trial carries on. */
  state?: unknown;
}

/**
 * One of the things compared. It trains a `method`, plays a fixed `agent`, or runs an `optimizer` on a `fitness`.
 * What it leaves out, it takes from the experiment.
 */
export interface Arm {
  name?: string;
  /** A name with settings, a module's path, or a game itself. */
  game?: string | object;
  method?: string | AnyOwnMethod;
  /** For `feature-td`'s own features. */
  features?: readonly Feature[];
  /** A spec such as `search:depth=2`. It learns nothing, and is measured once for each seed. */
  agent?: string;
  optimizer?(context: TrialContext): Optimizer<unknown, unknown>;
  /** Higher is better. A noisy one takes all its chance from `seed`, so that a run repeats. */
  fitness?(candidate: never, settings: TrialContext['settings'], seed: number): number | Promise<number>;
  /** Scores the best candidate in the place of `fitness`. Arms that share it are compared, whatever their fitness. */
  test?(candidate: never, settings: TrialContext['settings'], seed: number): number | Promise<number>;
  /** Settings that `test` or `fitness` reads only to decode a candidate. Arms that differ in them are still compared. */
  alike?: readonly string[];
  settings?: Record<string, unknown>;
  /** Makes an arm, named `NAME key=value key=value`, of each combination. A key is a setting, `game` or `method`. */
  grid?: Record<string, readonly (string | number | boolean)[]>;
  /** Carries on from that arm's agent or population, seed for seed, or from an agent file. Steps count from 0 again. */
  from?: string;
  /** Every seed carries on from this one seed of `from`, counted from 0. */
  fromSeed?: number;
  /** How many independent trials. */
  seeds?: number;
  budget?: ExperimentBudget;
  /** When to measure, in the budget's unit: a list, or so many at even spaces. The end is always measured. */
  checkpoints?: number | readonly number[];
  /** Agents, outside engines, or `arm:NAME` for a last match against that arm's agent of the same seed, or `arm:*`. A game for one player needs none. */
  opponents?: readonly string[];
  /** Against each opponent, at each checkpoint. With no game, the fresh evaluations of the best candidate. */
  testGames?: number;
  /** A trained agent's budget in tests, such as `{ ms: 20 }`. By default it plays with the least search. */
  testWith?: { depth?: number; nodes?: number; ms?: number };
  /** The chance that a move of either side is random, in tests. */
  noise?: number;
  /** Where test games start, as for `match`: a list, or the path of a file. By default each pair has a random opening. */
  openings?: string | readonly Opening[];
  /** In the place of `openings`: how many random plies make one. 0 is the real start. */
  openingPlies?: number;
  /** Its final agents play those of the arm `baseline` until the sequential test has its verdict. */
  sprt?: { baseline: string; margin?: number; games?: number };
}

export interface Experiment extends Omit<Arm, 'name' | 'from' | 'fromSeed'> {
  title?: string;
  seed?: number;
  arms: readonly Arm[];
  /** Adds claims and sections to the report. Its sections replace the standard curves and tests. */
  conclude?(results: Results): Conclusions | Promise<Conclusions>;
}

/** A row of `results.csv`. */
export interface Measurement {
  arm: string;
  /** The trial's number, from 0. */
  seed: number;
  /** In the budget's unit. A trial that stops early keeps its last score at the later checkpoints. */
  checkpoint: number;
  steps: number;
  games: number;
  seconds: number;
  /** Empty where there is none. */
  opponent: string;
  /** From 0 to 1; or a lone seat's own score; or what the best candidate scored afresh. */
  score: number;
}

export interface TrialOutcome {
  steps: number;
  games: number;
  seconds: number;
  /** `budget`, or the method's own reason. */
  stopped: string;
  /** With its population, where the method has one. */
  agent?: AgentFile;
  /** An optimizer's best. */
  candidate?: unknown;
  /** What the method or optimizer was given as its seed. */
  trialSeed: number;
  /** All that were in force. */
  settings: Record<string, unknown>;
}

/** Where `opponent` is left out, it is the arm's first. */
export interface Results {
  rows: readonly Measurement[];
  /** The last score of each seed. */
  finals(arm: string, opponent?: string): number[];
  /** The mean over the seeds at each checkpoint, with its 95% interval. */
  curve(arm: string, opponent?: string): (Estimate & { x: number })[];
  /** Each seed's last score with its test's own error, as `meanOfRuns` and `compareRuns` take them. */
  tests(arm: string, opponent?: string): TestedRun[];
  outcome(arm: string, seed: number): Promise<TrialOutcome>;
}

export interface Claim {
  claim: string;
  /** What the paper reports or expects. */
  paper: string;
  measured: string;
  holds: boolean;
}

export interface Conclusions {
  claims?: Claim[];
  sections?: Section[];
}

/** A quick study has fewer seeds and shorter runs: a check that it works, not evidence. */
export type Study = (options: { quick: boolean }) => Experiment;
