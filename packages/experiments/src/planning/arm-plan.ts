import type { Opening } from '@x/arena';
import { InputError, quote } from '@x/core';
import type { AgentFile, AgentReference } from '@x/methods/internal';
import type { FullArm } from '../definition/arms';

/** How an arm is measured. What does not apply to the arm is left out, so that no report can print it. */
export interface TestPlan extends Pick<FullArm, 'testWith' | 'noise' | 'openingPlies' | 'alike'> {
  /** Its game's, or 0 with no game. With fewer than two it has no opponents, and its score is the game's own or the fitness. */
  seats: number;
  /** Whether its scores lie from 0 to 1. */
  shares: boolean;
  /** An engine is kept as its spec: no checkpoint and no job holds a command. */
  opponents: { name: string; agent?: AgentReference; engine?: string }[];
  /** 0 for a game that lists its starts, which is played once from each. */
  testGames: number;
  openings?: readonly Opening[];
  /** Arms, by their place in the plan. */
  rivals: number[];
  sprt?: { baseline: number; margin?: number; games?: number };
}

/** An arm as data, with every name resolved. Checkpoints keep it, so that a run outlives a change of defaults. */
export interface ArmPlan extends TestPlan, Pick<FullArm, 'name' | 'point' | 'settings' | 'fromSeed'> {
  /** Numbers its checkpoints and files. It is kept when arms are added before it. */
  slot: number;
  kind: 'method' | 'own method' | 'agent' | 'optimizer';
  holdsCode: boolean;
  /** The game and the method or agent, as the results name them. */
  labels: { game: string; method: string; from?: string };
  /** A built-in game's spec, or a module's whole path. */
  game?: string;
  agent?: AgentReference;
  seeds: number;
  /** How many it had, if the first release began its run. That named its matches between arms otherwise. */
  releasedSeeds?: number;
  unit: 'steps' | 'games' | 'seconds';
  /** When to measure. The last is the budget. */
  marks: number[];
  /** An arm, by its place in the plan. */
  from?: number;
  fromFile?: AgentFile;
  /** Of its game's module, its functions' text and its engines' commands, to tell later whether they have changed. */
  digests?: Record<string, string | undefined>;
}

/** What an experiment is; each trial has checkpoints of its own. A new run has no plan yet. */
export interface ExperimentCheckpoint {
  command: 'run' | 'reproduce';
  /** Missing if the experiment was given as an object. */
  source?: { study: string; quick: boolean } | { path: string; asTyped: string };
  seed?: number;
  title?: string;
  plan?: ArmPlan[];
  /** Of fields that do nothing. */
  warnings?: string[];
  /** How large it was each time that it was extended. */
  earlier?: { arms: number; trials: number }[];
}

export type PlannedExperiment = ExperimentCheckpoint & { seed: number; title: string; plan: ArmPlan[] };

/** Whether its test games are drawn from a seed, and so have openings, noise and a budget. */
export const drawsGames = ({ seats, testGames }: TestPlan): boolean => seats > 0 && testGames > 0;

export const countTrials = (plan: readonly { seeds: number }[]): number =>
  plan.reduce((sum, { seeds }) => sum + seeds, 0);

/** Says which arm any bad input was in. */
export async function withinArm<Value>(name: string, work: () => Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof InputError) error.message = `arm ${quote(name)}: ${error.message}`;
    throw error;
  }
}
