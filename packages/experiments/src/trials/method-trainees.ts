import { type Agent, type Game, InputError, lookUp } from '@x/core';
import { type AnyGame, readAs } from '@x/core/internal';
import {
  type AgentFile,
  type AgentReference,
  type AnyOwnMethod,
  askForAgent,
  headOf,
  METHODS,
  OWN,
  type OwnModel,
  parseAgentFile,
  playingIn,
} from '@x/methods/internal';
import { inPlaceRunner } from '@x/runner';
import { TrainingLoop } from '@x/training/internal';
import { usersFunction } from '@x/workbench/internal/node';
import type { FullArm } from '../definition/arms';
import type { ArmPlan } from '../planning/arm-plan';
import type { Entry } from './entry';
import type { Trainee } from './trainee';
import type { Saved } from './trial';

export const agentOfFile = ({ testWith }: ArmPlan, file: AgentFile): AgentReference => ({
  name: 'agent',
  settings: testWith ?? lookUp('method', file.method, METHODS).bareBudget,
  file: { ...file, population: undefined },
});

export async function builtInMethod(
  { arm, seed, from }: Entry,
  game: AnyGame,
  state: unknown,
): Promise<Trainee> {
  const isFirstRelease = arm.releasedSeeds !== undefined;
  const recipe = { method: arm.labels.method, settings: arm.settings, seed, from, isFirstRelease };
  // A trial has one thread to itself, so its own jobs run in place.
  const loop = await TrainingLoop.start(game, inPlaceRunner(), recipe, state as never);
  return {
    settings: { ...loop.fullRecipe().settings },
    async step() {
      const before = loop.games;
      const stop = await loop.step();
      return { games: loop.games - before, stop };
    },
    state: () => loop.state(),
    agent: () => agentOfFile(arm, loop.agentFile()),
    score: game.starts && (() => loop.test()),
    result: () => ({ file: loop.populationFile() ?? loop.agentFile() }),
  };
}

/** The arm's, and whatever a learner, an optimizer or an agent says that it has besides. */
export const settingsInForce = (arm: ArmPlan, owner: object): Record<string, unknown> => ({
  ...arm.settings,
  ...JSON.parse(JSON.stringify(Object(Reflect.get(Object(owner), 'settings')))),
});

/** A method goes on by the reading of the game that it began with, or that the agent which it starts from had. */
function gameAsBegun(game: AnyGame, from?: AgentFile, saved?: Saved): AnyGame {
  if (saved) return readAs(game, saved.gameReading ?? null);
  return from?.game.name === game.name ? readAs(game, from.game.reading ?? null) : game;
}

export function ownMethod(
  { arm, seed, from }: Entry,
  tested: AnyGame,
  code: FullArm,
  saved?: Saved,
): Trainee {
  const [game, state] = [gameAsBegun(tested, from, saved), saved?.state];
  const method = code.method as AnyOwnMethod;
  const call = <Value>(use: () => Value): Value => usersFunction('method', use)(undefined, undefined);
  // Copies, since other trials of this thread may have the very same objects.
  const learner = call(() =>
    method({ game: game as Game, seed, ...structuredClone({ settings: arm.settings, state, from }) }),
  );
  const missing = ['step', 'agent', 'state'].find((key) => typeof Object(learner)[key] !== 'function');
  if (missing)
    throw new InputError(`your \`method\` must return {step, agent, state}, and it gave no ${missing}`);
  const currentState = (): unknown => call(() => structuredClone(learner.state()));
  function made(): Agent | AgentFile {
    const agent = call(() => askForAgent(game, learner, arm.testWith));
    return 'move' in agent ? agent : parseAgentFile(agent);
  }
  return {
    settings: settingsInForce(arm, learner),
    gameReading: game.reading?.current(),
    async step({ steps }) {
      const games = (await call(() => learner.step(steps))) ?? 0;
      if (!(games >= 0) || (games === 0 && arm.unit === 'games'))
        throw new InputError(`a step of your \`method\` must return how many games it played, not ${games}`);
      return { games };
    },
    state: currentState,
    agent() {
      const agent = made();
      if (!('move' in agent)) return agentOfFile(arm, agent);
      const playing = playingIn(tested, game, agent);
      return {
        agent: { move: usersFunction('method', (position, random) => playing.move(position, random)) },
      };
    },
    result({ steps }) {
      const [agent, last] = [made(), currentState()];
      const counts = { seed, steps, earlierSteps: from ? from.earlierSteps + from.steps : 0 };
      if (!('move' in agent)) return { state: last, file: { ...agent, ...counts } };
      const model: OwnModel = { arm: code.family, settings: arm.settings, state: last, from };
      const head = { ...headOf(game), method: OWN };
      return { state: last, file: { ...head, settings: {}, ...counts, model } };
    },
  };
}
