import {
  type Agent,
  type GeneralAgent,
  type GeneralGame,
  InputError,
  isDuel,
  readSettings,
  setting,
  within,
} from '@x/core';
import type { GeneralSearchAgent } from '@x/minimax';
import type { Team } from '@x/minimax/internal';
import { exportsOf, type ModuleReference, openExports } from '@x/workbench/internal';
import type { AgentFile } from '../agent-file/agent-file';
import { type AgentSpec, builtInAgent, withErrs } from '../built-in-agents';
import { loadAgent } from './load-agent';
import { loadWithModule } from './module-agent';

/** How a job names an agent. A file may need a user's module for its code. An object cannot travel to a thread. */
export type AgentReference = (AgentSpec & { file?: AgentFile; module?: ModuleReference }) | { agent: Agent };

type Searching = GeneralAgent & Partial<Pick<GeneralSearchAgent, 'analyse'>>;

/** Gives an agent helpers on other threads, each of which makes the same agent from `reference`. */
export type TeamMaker = (
  game: GeneralGame,
  reference: AgentReference,
  threads: number,
  make: (team: Team) => Searching,
) => Searching;

const THREADS = { threads: setting.integer(1, 1, 64, 'Threads that search a timed move together') };
let makeTeam: TeamMaker | undefined;

/** Whoever runs in Node says how to start threads. A page has none. */
export function makeTeamsWith(maker: TeamMaker): void {
  makeTeam ??= maker;
}

export function agentFor(game: GeneralGame, reference: AgentReference): GeneralAgent {
  if ('agent' in reference) return reference.agent;
  const { name, file, module } = reference;
  if ('threads' in reference.settings)
    return withErrs(game, reference, (settings) => teamFor(game, reference, settings));
  if (!file) return builtInAgent(game, reference);
  return withErrs(game, reference, (settings) =>
    within(name, () =>
      module ? loadWithModule(game, file, exportsOf(module), settings) : loadAgent(game, file, settings),
    ),
  );
}

function teamFor(
  game: GeneralGame,
  reference: AgentSpec & { file?: AgentFile },
  given: object,
): GeneralAgent {
  const { threads: count, ...settings } = given as Record<string, unknown>;
  const { threads } = readSettings(reference.name, THREADS, { threads: count });
  const alone = { ...reference, settings };
  if (threads === 1) return agentFor(game, alone);
  const refuse = (need: string): never => {
    throw new InputError(`${reference.name}: threads ${need}`);
  };
  if (!reference.file && reference.name !== 'search') refuse('is for search and for agent files');
  if (!isDuel(game)) refuse('needs a game of two players and no chance');
  if (settings.ms === undefined || (settings.depth ?? settings.nodes ?? settings.level) !== undefined)
    refuse('goes with ms alone, since the other budgets must repeat');
  const make = (team: Team): GeneralAgent => agentFor(game, { ...alone, settings: { ...settings, team } });
  return (makeTeam ?? refuse('needs Node'))(game, alone, threads, make);
}

/** Goes before `agentFor`, on a thread that may not yet have the module that the agent needs. */
export async function prepareAgent(reference: AgentReference): Promise<void> {
  if ('module' in reference && reference.module) await openExports(reference.module);
}
