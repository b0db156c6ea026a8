import { InputError } from '../errors';
import { readSettings, setting } from '../settings';
import type { SearchMaker, TrainingOptions, TrainingOutcome } from '../training';
import { jobsInPlace, type RunJobs } from './jobs';

const DEFAULT_SECONDS = 30;

export const BUDGET_SETTINGS = {
  seconds: setting.optional(setting.real(DEFAULT_SECONDS, 0.01, 1e7, 'Seconds of training')),
  steps: setting.optional(setting.integer(1, 1, 1e9, 'Steps of training')),
  seed: setting.seed,
};

/** What every trainer is given, whether it runs by itself or on every core. */
export interface TrainerContext<Played> {
  game: Played;
  /** Runs a batch of the trainer's jobs, wherever the run's jobs go. */
  run: RunJobs<Played>;
  /** How many jobs run at once. */
  workers: number;
  seed: number;
  /** From a trainer that had this same context. The new one carries on exactly as that one would have. */
  state?: unknown;
}

export interface Trainer<Model> {
  /**
   * Does one step, numbered from the first run that this one carries on. What it does may depend on
   * that number, but never on the clock or on the number of workers. `stop` is a reason to end the run.
   */
  step(number: number): Promise<{ games: number; stop?: string }>;
  /** The best model so far. Taking it changes nothing. */
  model(): Model;
  /** For `context.state`: a copy, as anything that `structuredClone` takes. It is part of the checkpoint format. */
  state(): unknown;
}

/** The seconds that a run may take, which count only if it has no `steps`. */
export function secondsOf({ steps, seconds }: { steps?: number; seconds?: number }): number {
  if (steps !== undefined && seconds !== undefined)
    throw new InputError('train takes seconds or steps, not both');
  return seconds ?? DEFAULT_SECONDS;
}

/** Steps a trainer on this thread until its budget is spent. */
export async function trainInPlace<Played, Model>(
  game: Played,
  { settings = {}, signal, onStep, ...given }: TrainingOptions<object>,
  start: (context: TrainerContext<Played>, settings: object) => Trainer<Model>,
): Promise<TrainingOutcome & { model: Model }> {
  const { seed, ...budget } = readSettings('train', BUDGET_SETTINGS, given);
  const seconds = secondsOf(budget);
  const trainer = start({ game, run: jobsInPlace(game), workers: 1, seed }, settings);
  const effort = { steps: 0, games: 0, seconds: 0 };
  const started = performance.now();
  for (;;) {
    const { games, stop } = await trainer.step(effort.steps++);
    effort.games += games;
    effort.seconds = (performance.now() - started) / 1000;
    onStep?.({ ...effort });
    const isSpent = budget.steps === undefined ? effort.seconds >= seconds : effort.steps >= budget.steps;
    const stopped = stop ?? (isSpent ? 'budget' : signal?.aborted ? 'interrupted' : undefined);
    if (stopped) return { ...effort, stopped, model: trainer.model() };
  }
}

/** Options in the place of the search would otherwise fail deep inside the first step. */
export function checkSearch(search: SearchMaker): SearchMaker {
  if (typeof search === 'function') return search;
  throw new InputError('the second argument must make a search, as searchAgent of @x/minimax does');
}
