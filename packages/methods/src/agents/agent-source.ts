import { existsSync } from 'node:fs';
import { type Agent, type Game, InputError, within } from '@x/core';
import { looksLikePath, parseSpec } from '@x/core/internal';
import { readInput } from '@x/workbench/internal/node';
import { type AgentFile, parseAgentFile } from '../agent-file/agent-file';
import { isBuiltIn, referToBuiltIn } from '../built-in-agents';
import { agentFor, type AgentReference } from './agent-reference';

/** A spec such as `search:depth=4` or `run/agent.json:ms=200`, a loaded agent file, or an agent itself. */
export type AgentSource = string | AgentFile | Agent;

export async function readAgentFile(path: string): Promise<AgentFile> {
  const text = new TextDecoder().decode(await readInput(path));
  return within(path, () => parseAgentFile(text));
}

export const namesEngine = (source: AgentSource): source is `engine${string}` =>
  typeof source === 'string' && /^engine(:|$)/i.test(source);

/** Built-in names win over files. */
export async function referTo(game: Game, source: AgentSource): Promise<AgentReference> {
  if (namesEngine(source)) throw new InputError('an outside engine plays only in a match or a tournament');
  if (typeof source !== 'string')
    return 'move' in source ? { agent: source } : { name: 'agent', settings: {}, file: source };
  const { name, settings } = parseSpec(source);
  if (isBuiltIn(game, name) || (!looksLikePath(name) && !existsSync(name)))
    return referToBuiltIn(game, source);
  return { name, settings, file: await readAgentFile(name) };
}

/** The agent that a spec such as `mcts:ms=200` or `run/agent.json:level=3` stands for. */
export const openAgent = async (game: Game, spec: string): Promise<Agent> =>
  agentFor(game, await referTo(game, spec));
