import { basename, dirname } from 'node:path';
import { InputError } from '@x/core';
import { type GameReference, referenceTo } from '@x/workbench/internal';
import {
  loadAnyGame,
  RUN,
  type RunStore,
  type UsersCode,
  withRunner,
  withStore,
} from '@x/workbench/internal/node';
import { expandArms, holdsCode } from './definition/arms';
import type { Experiment } from './definition/experiment';
import { concludeExperiment } from './output/output';
import { type ArmPlan, planExperiment, withinArm } from './planning/plan';
import type { ExperimentOptions, RunResult } from './run';
import { entryOf, runTrials, type Schedule } from './trials/schedule';
import { checkExperiment } from './definition/schema';
import { experimentFor, isJson, type OpenExperiment, readExperiment } from './definition/source';
import { traineeFor } from './trials/trainee';

/** What an experiment is; each trial has checkpoints of its own. A new run has no plan yet. */
export interface ExperimentCheckpoint {
  command: 'run' | 'reproduce';
  /** Missing if the experiment was given as an object. */
  source?: { study: string; quick: boolean } | { path: string; asTyped: string };
  seed?: number;
  title?: string;
  plan?: ArmPlan[];
}

export type CarryOutOptions = Omit<ExperimentOptions, 'seed' | 'out'> & {
  /** The module that threads import, if they need more than this package's. */
  tasks?: URL;
  experiment?: Experiment;
  out?: string | true | RunStore;
};

/** A plan is whole without its experiment, unless that has code. */
async function open(
  { source, plan }: ExperimentCheckpoint,
  given?: Experiment,
): Promise<Partial<OpenExperiment>> {
  if (source && 'study' in source) return { experiment: await experimentFor(source), reference: source };
  if (source) return plan && isJson(source.path) ? {} : readExperiment(source.path);
  if (!plan || given)
    return { experiment: (given = checkExperiment(given)), reference: { experiment: given } };
  if (plan.some((arm) => arm.holdsCode))
    throw new InputError(
      'the run was given its experiment as an object; give it to `resume` again as `experiment`',
    );
  return {};
}

/** Sets every arm going once, so that a bad setting in the last is refused before the first has run. */
async function checkArms(schedule: Schedule): Promise<void> {
  const settingsOf = ({ from, settings, labels }: ArmPlan): ArmPlan['settings'] => {
    const source = from === undefined ? undefined : schedule.plan[from];
    return { ...(source?.labels.method === labels.method && settingsOf(source)), ...settings };
  };
  for (const [index, arm] of schedule.plan.entries()) {
    await withinArm(arm.name, async () => {
      await traineeFor({ ...entryOf(schedule, index, 0), arm: { ...arm, settings: settingsOf(arm) } });
    });
  }
}

export function carryOutExperiment(
  saved: ExperimentCheckpoint,
  options: CarryOutOptions,
): Promise<RunResult> {
  const { source } = saved;
  const {
    signal,
    onProgress,
    experiment: given,
    tasks = new URL('./worker/index.js', import.meta.url),
  } = options;
  const isInPlace = !source && given !== undefined && expandArms(checkExperiment(given)).some(holdsCode);
  const code: UsersCode = isInPlace ? 'objects' : source && 'study' in source ? 'none' : 'files';
  const label = !source
    ? 'experiment'
    : 'study' in source
      ? source.study
      : basename(source.path).replace(/\.\w+$/, '');

  return withStore(options, (openStore) =>
    withRunner(options, { tasks, code }, async (runner, defer) => {
      const { experiment, reference } = await open(saved, given);
      const folder = source && 'path' in source ? dirname(source.path) : '.';
      const plan = saved.plan ?? (await planExperiment(experiment as Experiment, folder));
      const header = {
        ...saved,
        plan,
        seed: saved.seed ?? experiment?.seed ?? 1,
        title: saved.title ?? experiment?.title ?? label,
      };
      const games = new Map<string | undefined, GameReference>();
      for (const { game } of plan) if (game) games.set(game, referenceTo(await loadAnyGame(game)));
      const schedule = { plan, seed: header.seed, games, code: reference };
      if (!saved.plan) await checkArms(schedule);
      const store = await openStore(label, defer);
      await store.save(RUN, header);

      const rows = await runTrials(schedule, { runner, store, signal, onProgress });
      return concludeExperiment(header, rows, store, experiment?.conclude);
    }),
  );
}
