import { resolve } from 'node:path';
import { identity, InputError, quote } from '@x/core';
import { type AnyGame, formatSpec, warningsOf } from '@x/core/internal';
import { defaultMethod } from '@x/methods/internal';
import { readAgentFile } from '@x/methods/internal/node';
import { builtInGame } from '@x/workbench/internal';
import { findArm, type FullArm, holdsCode, indexOfArm } from '../definition/arms';
import type { Experiment } from '../definition/experiment';
import { openedOf } from '../definition/opened';
import { LIMITS } from '../definition/schema';
import { type ArmPlan, withinArm } from './arm-plan';
import { checkIdleFields } from './idle-fields';
import { isPathIn, located } from './paths';
import { planFixedAgent, planTests, type ArmContext } from './plan-tests';

const DEFAULTS = { seeds: 5, checkpoints: 5 };

function planBudget({
  budget,
  checkpoints = DEFAULTS.checkpoints,
  agent,
  optimizer,
}: FullArm): Pick<ArmPlan, 'unit' | 'marks'> {
  const [unit = 'steps', end = 0] = Object.entries(budget ?? {}).find(([, amount]) => amount) ?? [];
  if (agent) return { unit: unit as ArmPlan['unit'], marks: [0] };
  if (!budget) throw new InputError('it needs a budget: {steps: N}, {games: N} or {seconds: S}');
  const round = unit === 'seconds' ? (mark: number): number => Number(mark.toPrecision(12)) : Math.ceil;
  const wanted =
    typeof checkpoints === 'number'
      ? identity(checkpoints).map((at) => (end * (at + 1)) / checkpoints)
      : checkpoints;
  // An optimizer has no best candidate before its first step.
  const earlier = wanted.map((mark) => round(mark)).filter((mark) => mark < end && (mark > 0 || !optimizer));
  return { unit: unit as ArmPlan['unit'], marks: [...new Set(earlier)].sort((a, b) => a - b).concat(end) };
}

function kindOf({ agent, optimizer, fitness, method, game }: FullArm): ArmPlan['kind'] {
  if (optimizer && !fitness) throw new InputError('an optimizer needs a fitness function');
  if (fitness && !optimizer && !game) throw new InputError('a fitness function needs an optimizer');
  if (!optimizer && !game) throw new InputError('it needs a game, or an optimizer and a fitness function');
  return optimizer ? 'optimizer' : agent ? 'agent' : typeof method === 'function' ? 'own method' : 'method';
}

/** An arm's name wins over a file's. */
async function planStart(
  { arms, arm, folder }: ArmContext,
  earlier: readonly ArmPlan[],
): Promise<Pick<ArmPlan, 'from' | 'fromFile' | 'fromSeed'>> {
  const { from: name, fromSeed, seeds = DEFAULTS.seeds } = arm;
  const kind = kindOf(arm);
  const isFile = name !== undefined && indexOfArm(arms, name, arm) < 0 && isPathIn(folder, name);
  if (fromSeed !== undefined && (name === undefined || isFile))
    throw new InputError('`fromSeed` needs `from` to name an arm');
  if (name === undefined) return {};
  if (kind !== 'method' && kind !== 'own method')
    throw new InputError('`from` is for arms that train a method');
  if (isFile) return { fromFile: await readAgentFile(resolve(folder, name)) };
  const from = findArm(arms, name, arm);
  const source = earlier[from];
  if (source?.kind !== 'method' && source?.kind !== kind)
    throw new InputError(
      `\`from\` must name an earlier arm that trains ${kind === 'method' ? 'one of our methods' : 'a method'}, or an agent file`,
    );
  if ((fromSeed ?? seeds - 1) >= source.seeds)
    throw new InputError(`it needs a seed of ${quote(source.name)}, which has only ${source.seeds}`);
  return { from, fromSeed };
}

async function planArm(
  experiment: Experiment,
  context: ArmContext,
  earlier: readonly ArmPlan[],
): Promise<ArmPlan> {
  const { arm, folder } = context;
  const slot = earlier.length;
  const { name, point, seeds = DEFAULTS.seeds } = arm;
  const kind = kindOf(arm);
  const given = kind === 'optimizer' ? undefined : arm.game;
  const spec = typeof given === 'string' ? (builtInGame(given) ? given : located(folder, given)) : undefined;
  const game: AnyGame | undefined = given ? await openedOf(experiment).game(spec ?? given) : undefined;
  const start = await planStart(context, earlier);
  const source = earlier[start.from ?? -1] as ArmPlan | undefined;
  const method =
    kind === 'method' && game
      ? String(arm.method ?? source?.labels.method ?? start.fromFile?.method ?? defaultMethod(game))
      : (arm.agent ?? kind);
  return {
    ...{ name, slot, point, seeds, kind, ...start },
    ...(await planTests(game, context)),
    ...planBudget(arm),
    ...(kind === 'agent' && game && (await planFixedAgent(game, context))),
    holdsCode: holdsCode(arm),
    labels: { game: game ? formatSpec(game) : '', method, from: source?.name ?? arm.from },
    game: spec,
    settings: { ...(arm.features && kind === 'method' && { features: 'own' }), ...arm.settings },
  };
}

function checkAllAreTested(plan: readonly ArmPlan[]): void {
  const baselines = new Set(plan.map(({ sprt }) => sprt?.baseline));
  const untested = plan.find(
    ({ seats, opponents, rivals, sprt }, index) =>
      seats > 1 && opponents.length + rivals.length === 0 && !sprt && !baselines.has(index),
  );
  if (untested) throw new InputError(`arm ${quote(untested.name)}: it has no opponent but itself`);
}

export async function planExperiment(
  experiment: Experiment,
  folder: string,
): Promise<{ plan: ArmPlan[]; warnings: string[] }> {
  const arms = [...openedOf(experiment).arms.values()];
  if (arms.reduce((sum, { seeds = DEFAULTS.seeds }) => sum + seeds, 0) > LIMITS.trials)
    throw new InputError(
      `an experiment may have up to ${LIMITS.trials} trials, counting each seed of each arm`,
    );
  const plan: ArmPlan[] = [];
  for (const arm of arms)
    plan.push(await withinArm(arm.name, () => planArm(experiment, { arms, arm, folder }, plan)));
  checkAllAreTested(plan);
  const warnings = new Set(checkIdleFields(arms, plan));
  for (const { kind, game: spec, labels, slot } of plan) {
    if (kind !== 'method' && kind !== 'own method') continue;
    const game = await openedOf(experiment).game(spec ?? (arms[slot].game as object));
    for (const warning of warningsOf(game)) warnings.add(`${labels.game}: ${warning}`);
  }
  return { plan, warnings: [...warnings] };
}
