import { resolve } from 'node:path';
import { type Opening, planRounds, startPair } from '@x/arena';
import { identity, InputError, OVER, quote, within } from '@x/core';
import { type AnyGame, parseSpec, requireTwoPlayers } from '@x/core/internal';
import { checkStarts, readEngine } from '@x/engines/internal/node';
import { agentFor, type AgentReference, isBuiltIn } from '@x/methods/internal';
import { namesEngine, referTo } from '@x/methods/internal/node';
import { readOpenings } from '@x/workbench/internal/node';
import { findArm, type FullArm } from '../definition/arms';
import type { ArmPlan, TestPlan } from './arm-plan';
import { located, locatedEngine } from './paths';

const DEFAULTS = { testGames: 200, evaluations: 50, opponents: ['search:depth=2'] };
const ARM = 'arm:';
const BUDGETS = ['depth', 'nodes', 'ms', 'level'];

/** An arm among the others, and where its paths count from. */
export interface ArmContext {
  arms: readonly FullArm[];
  arm: FullArm;
  folder: string;
}

async function agentOf(
  game: AnyGame,
  folder: string,
  spec: string,
  more: object = {},
): Promise<AgentReference> {
  const reference = await referTo(game, isBuiltIn(game, parseSpec(spec).name) ? spec : located(folder, spec));
  const agent =
    'settings' in reference ? { ...reference, settings: { ...reference.settings, ...more } } : reference;
  agentFor(game, agent);
  return agent;
}

/** `testWith` reaches a fixed agent that takes such a budget and has none of its own. */
export async function planFixedAgent(
  game: AnyGame,
  { arm, folder }: ArmContext,
): Promise<Pick<ArmPlan, 'agent' | 'testWith'>> {
  const { agent: spec = '', settings, testWith } = arm;
  const agent = await agentOf(game, folder, spec, settings);
  const hasBudget = 'settings' in agent && BUDGETS.some((key) => key in agent.settings);
  if (!testWith || hasBudget || game.starts) return { agent, testWith: undefined };
  try {
    return { agent: await agentOf(game, folder, spec, { ...settings, ...testWith }), testWith };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { agent, testWith: undefined };
  }
}

async function opponentOf(
  game: AnyGame,
  folder: string,
  name: string,
): Promise<TestPlan['opponents'][number]> {
  if (!namesEngine(name)) return { name, agent: await agentOf(game, folder, name) };
  const engine = locatedEngine(folder, name);
  await checkStarts(await readEngine(requireTwoPlayers(game, 'an outside engine'), engine));
  return { name, engine };
}

async function openingsOf(
  game: AnyGame,
  { arm, folder }: ArmContext,
): Promise<readonly Opening[] | undefined> {
  const { openings, openingPlies } = arm;
  if (openings && openingPlies !== undefined)
    throw new InputError('give `openings` or `openingPlies`, not both');
  if (typeof openings === 'string') return readOpenings(game, resolve(folder, openings));
  openings?.forEach((opening, index) =>
    within(`opening ${index + 1}`, () => {
      const [referee] = startPair(game, planRounds(1, { games: 1, openings: [opening] })[0]);
      if (referee.position.turn() === OVER) throw new InputError('the game is already over');
    }),
  );
  return openings;
}

const mayMeet = (arm: FullArm, other: FullArm): boolean => other.game === arm.game && !other.optimizer;

function findRival({ arms, arm }: ArmContext, name: string): number {
  const index = findArm(arms, name, arm);
  if (mayMeet(arm, arms[index])) return index;
  throw new InputError(`it cannot meet ${quote(arms[index].name)}, which has another game`);
}

function rivalsOf(context: ArmContext): number[] {
  const { arms, arm } = context;
  const rivals = (arm.opponents ?? [])
    .filter((name) => name.startsWith(ARM))
    .map((name) => name.slice(ARM.length))
    .flatMap((name) =>
      name === '*'
        ? identity(arms.length).filter((index) => mayMeet(arm, arms[index]))
        : findRival(context, name),
    );
  return [...new Set(rivals)].filter((index) => arms[index] !== arm);
}

function sprtOf(context: ArmContext): TestPlan['sprt'] {
  const { arms, arm } = context;
  if (!arm.sprt) return undefined;
  const baseline = findRival(context, arm.sprt.baseline);
  return arms[baseline] === arm ? undefined : { ...arm.sprt, baseline };
}

export async function planTests(game: AnyGame | undefined, context: ArmContext): Promise<TestPlan> {
  const { arm, folder } = context;
  const { testWith, noise, openingPlies, alike, testGames } = arm;
  const alone = { opponents: [], rivals: [] };
  if (!game)
    return { ...alone, seats: 0, shares: false, alike, testGames: testGames ?? DEFAULTS.evaluations };
  if (game.starts) return { ...alone, seats: 1, shares: true, testGames: 0 };

  const seats = game.sides.length;
  const openings = await openingsOf(game, context);
  const terms = { seats, testWith, noise, openings, openingPlies };
  const games = testGames ?? seats * (openings?.length ?? Math.round(DEFAULTS.testGames / seats));
  if (seats === 1) return { ...alone, ...terms, shares: false, testGames: games };

  const opponents: TestPlan['opponents'] = [];
  for (const name of new Set(arm.opponents ?? DEFAULTS.opponents))
    if (!name.startsWith(ARM)) opponents.push(await opponentOf(game, folder, name));
  const sprt = sprtOf(context);
  if (sprt?.margin && sprt.margin >= 1 / seats)
    throw new InputError(`with ${seats} seats, the margin must be less than the even share of 1/${seats}`);
  return { ...terms, shares: true, testGames: games, opponents, rivals: rivalsOf(context), sprt };
}
