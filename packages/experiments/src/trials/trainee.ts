import { checkFitness, type Game, InputError, type Optimizer, quote } from '@x/core';
import { type AnyGame, requireTwoPlayers } from '@x/core/internal';
import { type AgentFile, type AgentReference, METHODS } from '@x/methods/internal';
import { inPlaceRunner } from '@x/runner';
import { type Effort, TrainingLoop } from '@x/training/internal';
import { gameFor, type GameReference } from '@x/workbench/internal';
import { loadAnyGame, usersFunction, withFeatures } from '@x/workbench/internal/node';
import { expandArms, type FullArm } from '../definition/arms';
import type { OwnMethod } from '../definition/experiment';
import type { ArmPlan } from '../planning/plan';
import { experimentFor, type ExperimentReference } from '../definition/source';

/** One arm with one seed, as data that a job can set going. */
export interface Entry {
  arm: ArmPlan;
  seed: number;
  game?: GameReference;
  code?: ExperimentReference;
  from?: AgentFile;
}

/** What a trial steps and measures, whatever the kind of its arm. */
export interface Trainee {
  step(effort: Effort): Promise<{ games: number; stop?: string }>;
  state(): unknown;
  /** One with opponents has an agent, and one without has a score. */
  agent?(): AgentReference;
  score?(): Promise<number>;
  file?(): AgentFile;
}

async function codeOf({ arm, code }: Entry): Promise<Partial<FullArm>> {
  if (!code || !arm.holdsCode) return {};
  const found = expandArms(await experimentFor(code)).find(({ name }) => name === arm.name);
  if (!found) throw new InputError(`the experiment no longer has the arm ${quote(arm.name)}`);
  return found;
}

export async function gameOf(entry: Entry): Promise<AnyGame> {
  const { game: own, features } = await codeOf(entry);
  const game = entry.game ? await gameFor<AnyGame>(entry.game) : await loadAnyGame(own as object);
  return features ? withFeatures(requireTwoPlayers(game), features) : game;
}

export const agentOfFile = ({ testWith, labels }: ArmPlan, file: AgentFile): AgentReference => ({
  name: 'agent',
  settings: testWith ?? METHODS[labels.method].bareBudget,
  file: { ...file, population: undefined },
});

async function trained(entry: Entry, state: unknown): Promise<Trainee> {
  const { arm, seed, from } = entry;
  const recipe = { method: arm.labels.method, settings: arm.settings, seed, from };
  // A trial has one thread to itself, so its own jobs run in place.
  const loop = await TrainingLoop.start(await gameOf(entry), inPlaceRunner(), recipe, state as never);
  return {
    async step() {
      const before = loop.games;
      const stop = await loop.step();
      return { games: loop.games - before, stop };
    },
    state: () => loop.state(),
    agent: () => agentOfFile(arm, loop.agentFile()),
    score: async () => (await loop.test()).score,
    file: () => loop.populationFile() ?? loop.agentFile(),
  };
}

async function ownMethod(entry: Entry, state: unknown): Promise<Trainee> {
  const { arm, seed } = entry;
  const game: Game = requireTwoPlayers(await gameOf(entry));
  const method = (await codeOf(entry)).method as OwnMethod;
  const call = <Value>(use: () => Value): Value => usersFunction('method', use)(undefined, undefined);
  const learner = call(() => method({ game, seed, settings: arm.settings, state }));
  return {
    async step({ steps }) {
      const games = (await call(() => learner.step(steps))) ?? 0;
      if (!(games >= 0) || (games === 0 && arm.unit === 'games'))
        throw new InputError(`a step of your \`method\` must return how many games it played, not ${games}`);
      return { games };
    },
    state: () => call(() => structuredClone(learner.state())),
    agent() {
      const agent = call(() => learner.agent());
      return { agent: { move: usersFunction('method', (position, random) => agent.move(position, random)) } };
    },
  };
}

async function optimized(entry: Entry, state: unknown): Promise<Trainee> {
  const {
    seed,
    arm: { settings },
  } = entry;
  const code = (await codeOf(entry)) as Required<FullArm>;
  const call = <Value>(use: () => Value): Value => usersFunction('optimizer', use)(undefined, undefined);
  const optimizer: Optimizer<unknown, unknown> = call(() => code.optimizer({ seed, settings, state }));
  const fitness = usersFunction('fitness', code.fitness);
  return {
    async step() {
      const scores: number[] = [];
      for (const candidate of call(() => optimizer.ask()))
        scores.push(await fitness(candidate as never, settings));
      checkFitness(scores, scores.length || 1);
      call(() => optimizer.tell(scores));
      return { games: scores.length };
    },
    state: () => call(() => structuredClone(optimizer.state())),
    score: async () => call(() => optimizer.best().fitness),
  };
}

const fixed = async ({ arm }: Entry): Promise<Trainee> => ({
  step: async () => ({ games: 0 }),
  state: () => undefined,
  agent: () => arm.agent as AgentReference,
});

const KINDS = { method: trained, 'own method': ownMethod, optimizer: optimized, agent: fixed };

/** Throws on bad settings. With a state, it carries on exactly as the trainee that gave it would have. */
export const traineeFor = (entry: Entry, state?: unknown): Promise<Trainee> =>
  KINDS[entry.arm.kind](entry, state);
