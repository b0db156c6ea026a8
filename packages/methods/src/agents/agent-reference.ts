import { type Agent, type Game, within } from '@x/core';
import type { AgentFile } from '../agent-file/agent-file';
import { type AgentSpec, builtInAgent, withErrs } from '../built-in-agents';
import { loadAgent } from './load-agent';

/** How a job names an agent. An object cannot travel to a thread. */
export type AgentReference = (AgentSpec & { file?: AgentFile }) | { agent: Agent };

export function agentFor(game: Game, reference: AgentReference): Agent {
  if ('agent' in reference) return reference.agent;
  const { name, file } = reference;
  if (!file) return builtInAgent(game, reference);
  return withErrs(game, reference, (settings) => within(name, () => loadAgent(game, file, settings)));
}
