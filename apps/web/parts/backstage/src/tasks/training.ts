import { InputError } from '@x/core';
import { type LiveOrder, LiveRun, type LiveState, parseAgentFile, TRAINING_TASKS } from '@x/lab/browser';
import { defaultMethod, METHODS } from '@x/methods/internal';
import { inPlaceRunner, type Runner } from '@x/runner';
import { webWorkerRunner } from '@x/runner/web-workers';
import { openModulesWith } from '@x/workbench/internal';
import type { GameSource } from '../games/views';
import { beat } from './beats';
import { openGame } from './open-game';

/** A run with no end takes steps that would suit one of this length. */
const PATIENCE_SECONDS = 30;
/** Each spell ends in storing the run. Large tables make that slow, and then get longer spells. */
const SPELL = { leastMs: 1000, mostMs: 6000, perStoring: 8 };

/** `from` is the name of the agent that the run started from. `isFitted` if slow rules made its steps smaller. */
export type Order = Omit<LiveOrder, 'from'> & { workers: number; from?: string; isFitted?: boolean };

export interface SavedRun {
  order: Order;
  state: LiveState;
}

let current: { order: Order; run: LiveRun; runner: Runner; stoppedAt?: number };

/** The first thing that a run's helpers are told, since a job names a user's game and does not carry it. */
export const learnGame = (source: GameSource): void => openModulesWith(() => openGame(source));

function startHelper(source: GameSource): Worker {
  const helper = new Worker(location.href, { type: 'module' });
  helper.postMessage({ task: 'learnGame', inputs: [source] });
  helper.addEventListener('message', ({ data }) => 'beat' in data && beat());
  return helper;
}

const saved = (): SavedRun => ({
  order: current.order,
  state: current.run.state(),
});

async function open(source: GameSource, order: Order, given: LiveOrder | LiveState): Promise<void> {
  await current?.runner.close();
  const runner = webWorkerRunner(TRAINING_TASKS, () => startHelper(source), { workers: order.workers });
  const run = await LiveRun.start(runner, given, await openGame(source));
  current = { order, run, runner };
}

async function fitted(source: GameSource, order: Order): Promise<Order> {
  const budget = { seconds: PATIENCE_SECONDS, workers: order.workers };
  const fit = METHODS[order.method]?.fitBudget?.(await openGame(source), order.settings, budget);
  return fit ? { ...order, settings: fit.settings, isFitted: true } : order;
}

/** Throws on a bad order. */
export async function startRun(source: GameSource, asked: Order, from?: Blob): Promise<SavedRun> {
  const order = from || asked.steps !== undefined ? asked : await fitted(source, asked);
  await open(source, order, { ...order, from: from && parseAgentFile(await from.text()) });
  return saved();
}

export const reopenRun = (source: GameSource, { order, state }: SavedRun): Promise<void> =>
  open(source, order, state);

export async function advanceRun(lastStep?: number): Promise<SavedRun> {
  const storingMs = current.stoppedAt === undefined ? 0 : performance.now() - current.stoppedAt;
  await current.run.advance(
    Math.min(SPELL.mostMs, Math.max(SPELL.leastMs, SPELL.perStoring * storingMs)),
    lastStep,
  );
  current.stoppedAt = performance.now();
  return saved();
}

/** As the command line writes it. `withPopulation` gives `population.json`, if the method has one. */
export async function runFile(
  source: GameSource,
  { state }: SavedRun,
  withPopulation: boolean,
): Promise<Blob> {
  const run = await LiveRun.start(inPlaceRunner(), state, await openGame(source));
  const file = (withPopulation && run.populationFile()) || run.agentFile();
  return new Blob([`${JSON.stringify(file)}\n`], { type: 'application/json' });
}

/** The game's default method, and why each method that will not start on it with its defaults refuses. */
export async function tryMethods(
  source: GameSource,
): Promise<{ initial: string; refusals: Record<string, string> }> {
  const game = await openGame(source);
  const refusals: Record<string, string> = {};
  for (const method of Object.keys(METHODS)) {
    await LiveRun.start(inPlaceRunner(), { game: source.spec, method, settings: {}, seed: 1 }, game).catch(
      (error) => {
        if (!(error instanceof InputError)) throw error;
        refusals[method] = error.message;
      },
    );
  }
  return { initial: defaultMethod(game), refusals };
}
