import { basename, dirname } from 'node:path';
import { InputError } from '@x/core';
import { freshlyRead } from '@x/core/internal';
import { type GameReference, referenceTo } from '@x/workbench/internal';
import {
  loadAnyGame,
  RUN,
  type RunOptions,
  type RunStore,
  type UsersCode,
  withRunner,
  withStore,
} from '@x/workbench/internal/node';
import { expandArms, holdsCode } from './definition/arms';
import type { Experiment } from './definition/experiment';
import { openedOf } from './definition/opened';
import { checkExperiment } from './definition/schema';
import { experimentFor, isJson, type OpenExperiment, readExperiment } from './definition/source';
import { concludeExperiment, type RunResult } from './output/conclude';
import { type ExperimentCheckpoint, type PlannedExperiment, withinArm } from './planning/arm-plan';
import { digestsOf, extendPlan } from './planning/extension';
import { planExperiment } from './planning/plan';
import { upgradePlan } from './planning/upgrade';
import { checkArms } from './trials/check-arms';
import { runTrials } from './trials/schedule';

export interface CarryOutOptions extends RunOptions {
  /** The module that threads import, if they need more than this package's. */
  tasks?: URL;
  experiment?: Experiment;
  out?: string | true | RunStore;
  /** The run in `out`, which a new one takes the place of. */
  extended?: PlannedExperiment;
  onProgress?(done: number): void;
}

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

async function planRun(
  saved: ExperimentCheckpoint,
  experiment: Experiment | undefined,
  label: string,
  extended?: PlannedExperiment,
): Promise<PlannedExperiment> {
  const { source } = saved;
  const folder = source && 'path' in source ? dirname(source.path) : '.';
  const { plan = [], warnings } = saved.plan
    ? upgradePlan(saved)
    : await planExperiment(experiment as Experiment, folder);
  const codes = experiment && openedOf(experiment).arms;
  // Taken again on resuming, since the user may have mended the fault that stopped the run.
  for (const arm of plan) arm.digests = await withinArm(arm.name, () => digestsOf(arm, codes?.get(arm.name)));
  const run = {
    ...{ ...saved, plan, warnings },
    seed: saved.seed ?? experiment?.seed ?? extended?.seed ?? 1,
    title: saved.title ?? experiment?.title ?? label,
  };
  return extended ? extendPlan(upgradePlan(extended) as PlannedExperiment, run) : run;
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
      const run = await planRun(saved, experiment, label, options.extended);
      const games = new Map<string | undefined, GameReference>();
      for (const { game } of run.plan)
        if (game) games.set(game, referenceTo(freshlyRead(await loadAnyGame(game))));
      const schedule = { plan: run.plan, seed: run.seed, games, code: reference };
      if (!saved.plan) await checkArms(schedule);
      const store = await openStore(label, defer);
      await store.save(RUN, run);

      const findings = await runTrials(schedule, { runner, store, signal, onProgress });
      return concludeExperiment(run, findings, store, experiment);
    }),
  );
}
