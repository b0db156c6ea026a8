import {
  type Agent,
  type Game,
  type GeneralAgent,
  type GeneralGame,
  InputError,
  OVER,
  Random,
  readSettings,
  setting,
} from '@x/core';
import type { SearchBudget } from '@x/minimax';
import { type AgentFile, fitGame } from '../agent-file/agent-file';
import { playingIn } from './own-reading';

export interface OwnContext<Played = Game> {
  game: Played;
  seed: number;
  /** The arm's, with its place in the grid. */
  settings: Record<string, unknown>;
  /** What `state()` gave, when a trial carries on or its agent is loaded. */
  state?: unknown;
  /** The trained agent that the arm starts from. */
  from?: AgentFile;
}

export interface OwnLearner<Made = Agent | AgentFile> {
  /** Returns the games that it played, if any. */
  step(number: number): number | undefined | Promise<number | undefined>;
  /** Gets the arm's `testWith`, if it has one. An agent file, such as `withWeights` gives, plays by it unaided. */
  agent(budget?: SearchBudget): Made;
  /** Everything needed to carry on, as anything that `structuredClone` takes. */
  state(): unknown;
  /** All the settings in force, its own defaults included, for the report. */
  readonly settings?: object;
}

/** A method of the user's own. Name `GeneralGame` for one that takes dice or other seats, and `AgentFile` if `agent` gives one. */
export type OwnMethod<Played extends GeneralGame = Game, Made extends Agent | AgentFile = Agent> = (
  context: OwnContext<Played>,
) => OwnLearner<Made>;

/** Takes a method of any of those kinds. */
export type AnyOwnMethod = OwnMethod<Game, Agent | AgentFile>;

/** The `model` of such a method's agent file. `arm` says which of a module's methods made it. */
export type OwnModel = Pick<OwnContext, 'settings' | 'state' | 'from'> & { arm: string };

const BUDGET = {
  depth: setting.optional(setting.integer(1, 1, 64, 'Plies to look ahead')),
  nodes: setting.optional(setting.integer(1, 1, 1e12, 'Positions to visit')),
  ms: setting.optional(setting.real(1, 0.01, 86_400_000, 'Milliseconds to think')),
  level: setting.optional(setting.integer(1, 1, 10, 'Strength, from a beginner up')),
};

/** A copy that adds to `read` each key that is looked at. */
export function noteReads<Values extends object>(values: Values, read: Set<string>): Values {
  const copy = { ...values } as Record<string, unknown>;
  const members = Object.keys(copy).map((key) => [
    key,
    {
      enumerable: true,
      configurable: true,
      get: () => read.add(key) && copy[key],
      set: (value: unknown) => (copy[key] = value),
    },
  ]);
  return Object.defineProperties({}, Object.fromEntries(members)) as Values;
}

/** A budget that the user's code never looks at would be reported without having been used, so it is refused. */
export function askForAgent(
  game: GeneralGame,
  learner: OwnLearner,
  budget: SearchBudget = {},
): Agent | AgentFile {
  const read = new Set<string>();
  const unread = (): string[] => Object.keys(budget).filter((key) => !read.has(key));
  const made = unread().length > 0 ? learner.agent(noteReads(budget, read)) : learner.agent();
  if ('format' in Object(made)) return made;
  if (typeof (made as Agent)?.move !== 'function')
    throw new InputError("your method's `agent()` must return an agent, which has `move`, or an agent file");
  if (unread().length === 0) return made;
  // It may read its budget only when it moves.
  const start = game.start(new Random(0));
  if (start.turn() !== OVER) (made as GeneralAgent).move(start, new Random(0));
  if (unread().length === 0) return made;
  throw new InputError(
    `your method's agent does not use the ${unread().join(' and ')} that it is given. Take it as \`agent(budget)\`, ` +
      'as in `searchAgent(game, { ...budget, evaluator })`, or leave it out of `testWith` or the spec',
  );
}

/** What a method of the user's own makes of the agent file that it gave. */
export function reviveOwnAgent(
  game: GeneralGame,
  file: AgentFile,
  method: AnyOwnMethod,
  given: object,
): GeneralAgent {
  const own = fitGame(file, game);
  const { settings, state, from } = structuredClone(file.model) as OwnModel;
  const budget = Object.entries(readSettings('agent', BUDGET, given)).filter(([, value]) => value);
  const learner = method({ game: own as Game, seed: file.seed, settings, state, from });
  const made = askForAgent(own, learner, Object.fromEntries(budget));
  if ('format' in made) throw new InputError('this method gives agent files, so it did not write this one');
  return playingIn(game, own, made);
}
