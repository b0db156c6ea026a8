import { type Agent, type GeneralAgent, type GeneralGame, within } from '@x/core';
import { exportsOf, type ModuleReference, openExports } from '@x/workbench/internal';
import type { AgentFile } from '../agent-file/agent-file';
import { type AgentSpec, builtInAgent, withErrs } from '../built-in-agents';
import { loadAgent } from './load-agent';
import { loadWithModule } from './module-agent';

/** How a job names an agent. A file may need a user's module for its code. An object cannot travel to a thread. */
export type AgentReference = (AgentSpec & { file?: AgentFile; module?: ModuleReference }) | { agent: Agent };

export function agentFor(game: GeneralGame, reference: AgentReference): GeneralAgent {
  if ('agent' in reference) return reference.agent;
  const { name, file, module } = reference;
  if (!file) return builtInAgent(game, reference);
  return withErrs(game, reference, (settings) =>
    within(name, () =>
      module ? loadWithModule(game, file, exportsOf(module), settings) : loadAgent(game, file, settings),
    ),
  );
}

/** Goes before `agentFor`, on a thread that may not yet have the module that the agent needs. */
export async function prepareAgent(reference: AgentReference): Promise<void> {
  if ('module' in reference && reference.module) await openExports(reference.module);
}
