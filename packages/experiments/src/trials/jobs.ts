import { hostname } from 'node:os';
import { type GameRecord, playPair, type RoundPlan } from '@x/arena';
import type { Agent } from '@x/core';
import { agentFor, type AgentReference } from '@x/methods/internal';
import type { Effort } from '@x/training/internal';
import type { ArmPlan } from '../planning/arm-plan';
import { type Entry, gameOf } from './entry';
import { agentOfTrial, forgetsState, setUp } from './set-up';
import { playTest } from './test-match';
import type { Trainee } from './trainee';
import type { Reading, TestResult, Trial } from './trial';

/** A trial comes back this often to be saved, and may then move to another thread or machine. */
const SLICE_MS = 2500;
/** Each slice sets the trainee up again, so one that is slow to set up gets slices of this many set-ups. */
const SET_UPS_IN_A_SLICE = 5;

/** One seed of an arm, with its trial as it was saved. */
export interface Side {
  entry: Entry;
  trial: Trial;
}

const cpuSeconds = (): number => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;

/** Set-up alone reaches no mark: there is nothing to measure before the first step. */
const hasReached = ({ unit }: ArmPlan, effort: Effort, mark: number): boolean =>
  mark === 0 || (effort.steps > 0 && effort[unit] >= mark);

async function measure(entry: Entry, trainee: Trainee): Promise<Reading['tests']> {
  if (trainee.score) return [await trainee.score()];
  if (entry.arm.seats === 1) return [await playTest(entry, [trainee.agent?.() as AgentReference])];
  const tests = [];
  for (const { agent } of entry.arm.opponents)
    tests.push(agent && (await playTest(entry, [trainee.agent?.() as AgentReference, agent])));
  return tests;
}

export const awaitsEngine = (trial?: Trial): boolean =>
  trial?.readings.at(-1)?.tests.includes(undefined) === true;

async function runSlice(entry: Entry, saved?: Trial): Promise<Trial> {
  const { arm } = entry;
  const { trainee, seconds } = await setUp(entry, saved);
  // Only the first set-up counts. The later ones are the price of saving, which is no choice of the method's.
  const trial: Trial = {
    setUpSeconds: saved ? undefined : seconds,
    ...saved,
    effort: { steps: 0, games: 0, seconds, ...saved?.effort },
    readings: [...(saved?.readings ?? [])],
    settings: saved?.settings ?? trainee.settings,
    gameReading: trainee.gameReading,
    forgetsState: saved?.forgetsState || forgetsState(arm, trainee, saved?.state),
  };
  const { effort, readings } = trial;
  let deadline = performance.now() + Math.max(SLICE_MS, 1000 * seconds * SET_UPS_IN_A_SLICE);
  while (readings.length < arm.marks.length) {
    const started = performance.now();
    if (started > deadline || awaitsEngine(trial)) {
      const state = trainee.state();
      // Users' code that gives no state could only start again, so it goes on unsaved.
      if ((state ?? undefined) !== undefined || arm.kind === 'agent' || awaitsEngine(trial))
        return { ...trial, state };
      deadline = Infinity;
    }
    const [checkpoint, last] = [arm.marks[readings.length], readings.at(-1)];
    if (trial.stopped || hasReached(arm, effort, checkpoint)) {
      const tests = last?.steps === effort.steps ? last.tests : await measure(entry, trainee);
      readings.push({ checkpoint, ...effort, tests });
      continue;
    }
    const { games, stop } = await trainee.step(effort);
    effort.steps++;
    effort.games += games;
    effort.seconds += (performance.now() - started) / 1000;
    trial.stopped = stop;
  }
  const ended = { ...trial, stopped: trial.stopped ?? 'budget', state: undefined, ...trainee.result(effort) };
  // Its saved agent, too, is made again from the state.
  if (arm.kind === 'own method')
    ended.forgetsState ||= forgetsState(arm, (await setUp(entry, ended)).trainee, ended.state);
  return ended;
}

/**
 * Takes a trial further. Where the slices end depends on the clock, and changes no result.
 * `session` tells this start of the run from others, in which a process may have had the same number.
 */
export async function trialJob({
  entry,
  trial,
  session,
}: {
  entry: Entry;
  trial?: Trial;
  session: number;
}): Promise<Trial> {
  const [started, cpu] = [performance.now(), cpuSeconds()];
  const next = await runSlice(entry, trial);
  const key = `${session} ${hostname()} ${process.pid}`;
  const before = next.usage?.[key] ?? { seconds: 0, cpu: [cpu] };
  const seconds = before.seconds + (performance.now() - started) / 1000;
  return { ...next, usage: { ...next.usage, [key]: { seconds, cpu: [before.cpu[0], cpuSeconds()] } } };
}

/** Each agent is made with its own arm's features. */
async function agentsOf(sides: Side[]): Promise<Agent[]> {
  const agents = [];
  for (const { entry, trial } of sides)
    agents.push(agentFor(await gameOf(entry), await agentOfTrial(entry, trial)));
  return agents;
}

/** The first of two finished trials' score against the second. */
export const duelJob = async (sides: Side[]): Promise<TestResult> =>
  playTest(
    sides[0].entry,
    (await agentsOf(sides)).map((agent) => ({ agent })),
  );

/** Some of the rounds of a sequential test, between two finished trials. */
export async function pairsJob({
  sides,
  plans,
}: {
  sides: Side[];
  plans: RoundPlan[];
}): Promise<GameRecord[][]> {
  const game = await gameOf(sides[0].entry);
  const [a, b] = await agentsOf(sides);
  return plans.map((plan) => playPair(game, a, b, plan));
}
