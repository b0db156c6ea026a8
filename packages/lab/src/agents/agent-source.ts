import { existsSync } from 'node:fs';
import { type Agent, type Game, randomAgent, readSettings, setting, unknownName, within } from '@x/core';
import { mctsAgent, searchAgent } from '@x/minimax';
import { readInput } from '../files';
import { looksLikePath, parseSpec } from '../spec';
import { type AgentFile, parseAgentFile } from './agent-file';
import { loadAgent } from './load-agent';

/** A spec such as `search:depth=4` or `run/agent.json:ms=200`, a loaded agent file, or an agent itself. */
export type AgentSource = string | AgentFile | Agent;

/** How a job names an agent. An object cannot travel to a thread. */
export type AgentReference = { name: string; settings: object; file?: AgentFile } | { agent: Agent };

const SETTINGS = { errs: setting.real(0, 0, 1, 'The chance that a move is random') };

function builtInAgents(game: Game): Record<string, (settings: object) => Agent> {
  const simple = Object.entries({ random: randomAgent(game), ...game.baselines }).map(([name, agent]) => [
    name,
    (settings: object): Agent => readSettings(name, {}, settings) && agent,
  ]);
  return {
    ...Object.fromEntries(simple),
    search: (settings) => searchAgent(game, settings),
    mcts: (settings) => mctsAgent(game, settings),
  };
}

export async function readAgentFile(path: string): Promise<AgentFile> {
  const text = new TextDecoder().decode(await readInput(path));
  return within(path, () => parseAgentFile(text));
}

/** Built-in names win over files. */
export async function referTo(game: Game, source: AgentSource): Promise<AgentReference> {
  if (typeof source !== 'string')
    return 'move' in source ? { agent: source } : { name: 'agent', settings: {}, file: source };
  const { name, settings } = parseSpec(source);
  const builtIn = builtInAgents(game);
  if (Object.hasOwn(builtIn, name.toLowerCase())) return { name: name.toLowerCase(), settings };
  if (!looksLikePath(name) && !existsSync(name)) throw unknownName('agent', name, Object.keys(builtIn));
  return { name, settings, file: await readAgentFile(name) };
}

export function agentFor(game: Game, reference: AgentReference): Agent {
  if ('agent' in reference) return reference.agent;
  const { name, file } = reference;
  const { errs: given, ...settings } = reference.settings as { errs?: unknown };
  const { errs } = readSettings(name, SETTINGS, { errs: given });
  const agent = file
    ? within(name, () => loadAgent(game, file, settings))
    : builtInAgents(game)[name](settings);
  if (errs === 0) return agent;
  const blunderer = randomAgent(game);
  return { move: (position, random) => (random.float() < errs ? blunderer : agent).move(position, random) };
}

/** The agent that a spec such as `mcts:ms=200` or `run/agent.json:level=3` stands for. */
export const openAgent = async (game: Game, spec: string): Promise<Agent> =>
  agentFor(game, await referTo(game, spec));
