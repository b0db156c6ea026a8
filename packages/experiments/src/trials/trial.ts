import type { TestedRun } from '@x/arena';
import type { AgentFile } from '@x/methods/internal';
import type { Effort } from '@x/training/internal';
import type { RunStore } from '@x/workbench/internal/node';
import type { ArmPlan } from '../planning/arm-plan';

export interface TestResult extends TestedRun {
  /** Games that an outside engine lost without playing them out, and why it lost the first. */
  forfeits?: { count: number; reason: string };
  /** A lone seat's games that reached the ply limit, and have no score. */
  cutShort?: number;
  /** The settings that a fitness function looked at. */
  reads?: string[];
  /** Set on a score from the first release, which was the best that the search itself had seen. */
  isSearchScore?: boolean;
}

export interface Reading extends Effort {
  checkpoint: number;
  /** Against each opponent, or the trainee's own. An outside engine's is missing until it has been played. */
  tests: (TestResult | undefined)[];
}

/** What one process gave to a trial: the time of the thread that ran it, and its whole CPU clock before and after. */
export interface Usage {
  seconds: number;
  cpu: [from: number, to: number];
}

/** How far one seed of one arm has got. It has ended once it has a reading for every mark. */
export interface Trial {
  effort: Effort;
  /** The part of `effort.seconds` that came before the first step. */
  setUpSeconds?: number;
  readings: Reading[];
  usage?: Record<string, Usage>;
  /** All that are in force. */
  settings?: Record<string, unknown>;
  stopped?: string;
  state?: unknown;
  /** How a user's game was read for a method of their own, whose state depends on it. The first release kept none. */
  gameReading?: object | null;
  /** Set if the user's code was given a state, and then said that it had another. */
  forgetsState?: boolean;
  /** A method's result. That of one of ours takes the place of its state. */
  file?: AgentFile;
  /** An optimizer's result, with the fitness that the search saw. It lacks a candidate that is not data. */
  best?: { candidate?: unknown; fitness: number };
}

/** What a trainee is set up again from. */
export type Saved = Pick<Trial, 'state' | 'gameReading'>;

type ReleasedReading = Omit<Reading, 'tests'> & { scores: number[] };

/** The first release kept a match's score alone, so each pair of its games is taken for one flip of a coin. */
export const releasedTest = ({ seats, kind, testGames }: ArmPlan, score: number): TestResult => ({
  score,
  ...(seats > 1 && { games: Math.ceil(testGames / 2) }),
  ...(kind === 'optimizer' && { isSearchScore: true }),
});

function upgradeReading(arm: ArmPlan, reading: Reading | ReleasedReading): Reading {
  if ('tests' in reading) return reading;
  const { scores, ...rest } = reading;
  return { ...rest, tests: scores.map((score) => releasedTest(arm, score)) };
}

const nameOf = ({ slot }: ArmPlan, seed: number): string => `trial-${slot}-${seed}`;

export const saveTrial = (store: RunStore, arm: ArmPlan, seed: number, trial: Trial): Promise<void> =>
  store.save(nameOf(arm, seed), trial);

export async function loadTrial(store: RunStore, arm: ArmPlan, seed: number): Promise<Trial | undefined> {
  const trial = (await store.load(nameOf(arm, seed))) as Trial | undefined;
  if (!trial) return undefined;
  const readings = trial.readings
    .map((reading) => upgradeReading(arm, reading))
    // The optimizer's state is here, so its latest best can still be scored afresh.
    .filter(({ steps, tests }) => !(tests[0]?.isSearchScore && steps === trial.effort.steps));
  return { ...trial, readings, settings: trial.settings ?? trial.file?.settings };
}

export const hasEnded = ({ marks, kind }: ArmPlan, trial?: Trial): boolean =>
  trial?.readings.length === marks.length && (kind !== 'own method' || trial.file !== undefined);
