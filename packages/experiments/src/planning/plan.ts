import { existsSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import { type Game, identity, InputError, quote } from '@x/core';
import {
  type AnyGame,
  formatSpec,
  isSolo,
  looksLikePath,
  parseSpec,
  requireTwoPlayers,
} from '@x/core/internal';
import { agentFor, type AgentReference, defaultMethod, isBuiltIn } from '@x/methods/internal';
import { referTo } from '@x/methods/internal/node';
import { builtInGame } from '@x/workbench/internal';
import { loadAnyGame } from '@x/workbench/internal/node';
import { expandArms, findArm, type FullArm, holdsCode } from '../definition/arms';
import type { Experiment } from '../definition/experiment';
import { LIMITS } from '../definition/schema';

const DEFAULTS = { seeds: 5, checkpoints: 5, testGames: 200, opponents: ['search:depth=2'] };
const ARM = 'arm:';

/** An arm as data, with every name resolved. Checkpoints keep it, so that a run outlives a change of defaults. */
export interface ArmPlan extends Pick<
  FullArm,
  'name' | 'point' | 'settings' | 'fromSeed' | 'testWith' | 'noise'
> {
  kind: 'method' | 'own method' | 'agent' | 'optimizer';
  holdsCode: boolean;
  /** The game and the method or agent, as the results name them. */
  labels: { game: string; method: string };
  /** A built-in game's spec, or a module's whole path. */
  game?: string;
  agent?: AgentReference;
  seeds: number;
  unit: 'steps' | 'games' | 'seconds';
  /** When to measure. The last is the budget. */
  marks: number[];
  /** Without any, the score is the game's own or the fitness. */
  opponents: { name: string; agent: AgentReference }[];
  testGames: number;
  /** Arms, by their place in the plan. */
  from?: number;
  rivals: number[];
}

/** Paths in an experiment count from its own file. */
function located(folder: string, spec: string): string {
  const { name, settings } = parseSpec(spec);
  const path = resolve(folder, name);
  return !isAbsolute(name) && (looksLikePath(name) || existsSync(path))
    ? formatSpec({ name: path, settings })
    : spec;
}

async function agentOf(game: Game, folder: string, spec: string, more: object = {}): Promise<AgentReference> {
  const reference = await referTo(game, isBuiltIn(game, parseSpec(spec).name) ? spec : located(folder, spec));
  const agent =
    'settings' in reference ? { ...reference, settings: { ...reference.settings, ...more } } : reference;
  agentFor(game, agent);
  return agent;
}

function schedule({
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

function rivalsOf(arms: readonly FullArm[], arm: FullArm): number[] {
  const mayMeet = (other: FullArm): boolean => other.game === arm.game && !other.optimizer;
  const named = (arm.opponents ?? [])
    .filter((name) => name.startsWith(ARM))
    .map((name) => name.slice(ARM.length));
  const rivals = named.flatMap((name) =>
    name === '*' ? identity(arms.length).filter((index) => mayMeet(arms[index])) : findArm(arms, name, arm),
  );
  const stranger = rivals.find((index) => !mayMeet(arms[index]));
  if (stranger !== undefined)
    throw new InputError(`it cannot meet ${quote(arms[stranger].name)}, which has another game`);
  return [...new Set(rivals)].filter((index) => arms[index] !== arm);
}

async function planArm(
  arms: readonly FullArm[],
  earlier: readonly ArmPlan[],
  folder: string,
): Promise<ArmPlan> {
  const arm = arms[earlier.length];
  const {
    name,
    point,
    fromSeed,
    testWith,
    noise,
    seeds = DEFAULTS.seeds,
    testGames = DEFAULTS.testGames,
  } = arm;
  const kind = kindOf(arm);
  const given = kind === 'optimizer' ? undefined : arm.game;
  const spec = typeof given === 'string' ? (builtInGame(given) ? given : located(folder, given)) : undefined;
  const game: AnyGame | undefined = given ? await loadAnyGame(spec ?? given) : undefined;
  const from = arm.from === undefined ? undefined : findArm(arms, arm.from, arm);
  const source = from === undefined ? undefined : earlier[from];
  if (from !== undefined && (source?.kind !== 'method' || kind !== 'method'))
    throw new InputError('`from` must name an earlier arm, and both must train one of our methods');
  if (source && (fromSeed ?? seeds - 1) >= source.seeds)
    throw new InputError(`it needs a seed of ${quote(source.name)}, which has only ${source.seeds}`);
  if (!source && fromSeed !== undefined) throw new InputError('`fromSeed` needs `from`');

  const isPlayed = game !== undefined && (kind !== 'method' || !isSolo(game));
  const opponents: ArmPlan['opponents'] = [];
  for (const opponent of new Set(isPlayed ? (arm.opponents ?? DEFAULTS.opponents) : []))
    if (game && !opponent.startsWith(ARM))
      opponents.push({ name: opponent, agent: await agentOf(requireTwoPlayers(game), folder, opponent) });
  const rivals = isPlayed ? rivalsOf(arms, arm) : [];
  if (isPlayed && opponents.length + rivals.length === 0)
    throw new InputError('it has no opponent but itself');
  const method =
    kind === 'method' && game
      ? String(arm.method ?? source?.labels.method ?? defaultMethod(game))
      : (arm.agent ?? kind);
  return {
    ...{ name, point, fromSeed, testWith, noise, seeds, testGames, kind, from, opponents, rivals },
    ...schedule(arm),
    holdsCode: holdsCode(arm),
    labels: { game: game ? formatSpec(game) : '', method },
    game: spec,
    agent:
      arm.agent && game ? await agentOf(requireTwoPlayers(game), folder, arm.agent, arm.settings) : undefined,
    settings: { ...(arm.features && kind === 'method' && { features: 'own' }), ...arm.settings },
  };
}

/** Says which arm any bad input was in. */
export async function withinArm<Value>(name: string, work: () => Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof InputError) error.message = `arm ${quote(name)}: ${error.message}`;
    throw error;
  }
}

export async function planExperiment(experiment: Experiment, folder: string): Promise<ArmPlan[]> {
  const arms = expandArms(experiment);
  if (arms.reduce((sum, { seeds = DEFAULTS.seeds }) => sum + seeds, 0) > LIMITS.trials)
    throw new InputError(
      `an experiment may have up to ${LIMITS.trials} trials, counting each seed of each arm`,
    );
  const plan: ArmPlan[] = [];
  for (const { name } of arms) plan.push(await withinArm(name, () => planArm(arms, plan, folder)));
  return plan;
}
