import { fetchText } from '@playground/kit/shell';
import { counted } from '@playground/kit/words';
import { type Label, Shelf } from '@playground/kit/storage';
import { signal } from '@preact/signals';
import { InputError, quote } from '@x/core';
import { familyOf, fullSpec, LISTED, lookOf, ownSpec } from '../games/names';
import type { AgentSource } from '../tasks/agents';
import { viewer } from '../worker/workers';
import { ownGame, readyGame } from './games';
import { SHIPPED } from './shipped';

/** An agent file. One with a `url` comes with the site, and any other is on this device. */
export interface FileAgent {
  id: string;
  name: string;
  game: string;
  method: string;
  steps: number;
  url?: string;
  /** It is known to play the game's other boards too. */
  crosses?: boolean;
}

/** The id of the agent that `evoplay web` was given. */
export const GIVEN = 'given';

export const agentShelf = new Shelf<FileAgent & Label, string>('agent/');
export const siteAgents = signal<FileAgent[]>(SHIPPED);

/** Those that were trained on any board of this game. */
export const filesFor = (spec: string): FileAgent[] =>
  [...siteAgents.value, ...agentShelf.kept.value].filter(({ game }) => familyOf(game) === familyOf(spec));

const files = new Map<string, Promise<Blob>>();

async function readFile({ id, name, url }: FileAgent): Promise<Blob> {
  const text = url ? await fetchText(url, `the agent “${name}”`) : await agentShelf.body(id);
  if (text === undefined) throw new InputError(`the file of “${name}” is gone from this browser’s storage`);
  return new Blob([text], { type: 'application/json' });
}

/** A blob goes to a worker without being copied. */
export function fileOf(agent: FileAgent): Promise<Blob> {
  const key = agent.url ?? agent.id;
  const file = files.get(key) ?? readFile(agent);
  files.set(key, file);
  file.catch(() => files.delete(key));
  return file;
}

export const sourceOfAgent = async (agent: FileAgent | { id: string }): Promise<AgentSource> =>
  'method' in agent ? { id: agent.url ?? agent.id, file: await fileOf(agent) } : { id: agent.id };

/** Every run writes a file of one name, which tells none from another. */
export function nameFor(given: string, { game, method, steps }: Omit<FileAgent, 'id' | 'name'>): string {
  const isTelling = !/^((agent|population)( ?\(\d+\))?\.json)?$/i.test(given);
  const name = isTelling ? given : `${lookOf(game).title} ${method}, ${counted(steps, 'step')}`;
  const isTaken = (other: string): boolean => agentShelf.all.value.some((agent) => agent.name === other);
  let copy = 1;
  while (isTaken(copy > 1 ? `${name} (${copy})` : name)) copy++;
  return copy > 1 ? `${name} (${copy})` : name;
}

/** Keeps an agent file on this device, once it has proved to load. A user's game comes before a built-in namesake. */
export async function keepAgent(file: Blob, name = '', spec?: string): Promise<FileAgent> {
  const { id, text, gameName, method, steps, ...read } = await viewer.call('readAgent', [file]);
  const specs = spec
    ? [spec]
    : [
        ...(ownGame(ownSpec(gameName)) ? [ownSpec(gameName)] : []),
        ...(LISTED.includes(gameName) ? [read.game] : []),
      ];
  let refusal: unknown = new InputError(
    `it plays ${quote(gameName)}, whose rules are not here. Open that game’s module first`,
  );
  for (const game of specs.map(fullSpec)) {
    try {
      await viewer.call('tryAgent', [(await readyGame(game)).source, { id, file }]);
    } catch (error) {
      refusal = error;
      continue;
    }
    const facts = { id, game, method, steps };
    const agent = { ...facts, name: agentShelf.find(id)?.name ?? nameFor(name, facts), addedAt: Date.now() };
    await agentShelf.put(agent, text);
    return agent;
  }
  throw refusal;
}
