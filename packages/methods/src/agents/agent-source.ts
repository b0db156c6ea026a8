import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Agent, type GeneralAgent, type GeneralGame, InputError, within } from '@x/core';
import { looksLikePath, readAs } from '@x/core/internal';
import type { SearchBudget } from '@x/minimax';
import { openExports } from '@x/workbench/internal';
import { importModule, parsePathSpec, readInput } from '@x/workbench/internal/node';
import { type AgentFile, OWN, parseAgentFile } from '../agent-file/agent-file';
import { unpackData } from '../agent-file/any-data';
import { isBuiltIn, referToBuiltIn } from '../built-in-agents';
import { agentFor, type AgentReference } from './agent-reference';
import { loadAgent } from './load-agent';
import { type AnyOwnMethod, reviveOwnAgent } from './own-method';

/** A spec such as `search:depth=4` or `run/agent.json:ms=200`, a loaded agent file, or an agent itself. */
export type AgentSource = string | AgentFile | Agent;

export async function readAgentFile(path: string): Promise<AgentFile> {
  const text = new TextDecoder().decode(await readInput(path));
  const file = within(path, () => parseAgentFile(text));
  if (file.method !== OWN) return file;
  const model = await unpackData(file.model).catch(() => undefined);
  if (typeof Object(model).arm !== 'string')
    throw new InputError(`${path}: the agent file is damaged: "model" is missing or wrong`);
  return { ...file, model: model as AgentFile['model'] };
}

export const namesEngine = (source: AgentSource): source is `engine${string}` =>
  typeof source === 'string' && /^engine(:|$)/i.test(source) && !(source.includes(':') && existsSync(source));

/** Built-in names win over files. */
export async function referTo(game: GeneralGame, source: AgentSource): Promise<AgentReference> {
  if (namesEngine(source))
    throw new InputError(
      "an outside engine plays only in a match, in a tournament or as an experiment's opponent",
    );
  if (typeof source !== 'string')
    return 'move' in source ? { agent: source } : { name: 'agent', settings: {}, file: source };
  const { name, settings } = parsePathSpec(source);
  if (isBuiltIn(game, name) || (!looksLikePath(name) && !existsSync(name)))
    return referToBuiltIn(game, source);
  const { module: given, ...rest } = settings;
  const file = await readAgentFile(name);
  // A game that has yet to be read takes this file's reading, before another agent makes it infer one.
  if (file.game.reading && file.game.name === game.name) within(name, () => readAs(game, file.game.reading));
  if (given === undefined) return { name, settings, file };
  const path = resolve(given);
  const { exports, fingerprint } = await importModule<object>(path);
  const module = { path, fingerprint };
  await openExports(module, async () => exports);
  return { name, settings: rest, file, module };
}

/** The agent that a spec such as `mcts:ms=200` or `run/agent.json:level=3` stands for. */
export const openAgent = async (game: GeneralGame, spec: string): Promise<GeneralAgent> =>
  agentFor(game, await referTo(game, spec));

/** The agent that an experiment saved at `path` for a method of the user's own. */
export async function loadOwnAgent(
  game: GeneralGame,
  path: string,
  method: AnyOwnMethod,
  budget: SearchBudget = {},
): Promise<GeneralAgent> {
  const file = await readAgentFile(path);
  return within(path, () =>
    file.method === OWN ? reviveOwnAgent(game, file, method, budget) : loadAgent(game, file, budget),
  );
}
