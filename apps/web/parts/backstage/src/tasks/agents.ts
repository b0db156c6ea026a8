import { hashCells, InputError } from '@x/core';
import {
  type Assessment,
  Contender,
  explainAgent,
  formatSpec,
  parseAgentFile,
  type Section,
} from '@x/lab/browser';
import type { AgentFile } from '@x/lab/play';
import type { GameSource } from '../games/views';
import { openGame } from './open-game';

const MAX_MEGABYTES = 64;
/** A seat each, and an adviser. */
const CACHED = 9;
const contenders = new Map<string, Contender>();

/** One that needs no file goes by its id alone. */
export interface AgentSource {
  id: string;
  file?: Blob;
}

async function contender(source: GameSource, { id, file }: AgentSource): Promise<Contender> {
  const game = await openGame(source);
  const key = JSON.stringify([source.spec, source.module?.url, id]);
  let found = contenders.get(key);
  try {
    found ??= new Contender(game, file ? parseAgentFile(await file.text()) : id);
  } catch (error) {
    throw Object(error).name === 'InputError'
      ? Object.assign(error as Error, { name: 'MisfitError' })
      : error;
  }
  contenders.delete(key);
  contenders.set(key, found);
  if (contenders.size > CACHED) contenders.delete([...contenders.keys()][0]);
  return found;
}

export const move = async (
  game: GameSource,
  agent: AgentSource,
  position: string,
  level: number,
  seed: number,
): Promise<string> => (await contender(game, agent)).move(position, level, seed);

export const assess = async (game: GameSource, agent: AgentSource, position: string): Promise<Assessment> =>
  (await contender(game, agent)).assess(position);

/** Fails with a `MisfitError` unless the agent can play the game. */
export const tryAgent = async (game: GameSource, agent: AgentSource): Promise<void> =>
  void (await contender(game, agent));

export async function explain(
  source: GameSource,
  agent: Blob,
): Promise<{ sections: Section[]; settings: AgentFile['settings'] }> {
  const file = parseAgentFile(await agent.text());
  return { sections: explainAgent(await openGame(source), file), settings: file.settings };
}

export interface ReadAgent {
  /** From its content. */
  id: string;
  text: string;
  gameName: string;
  game: string;
  method: string;
  steps: number;
}

export async function readAgent(source: Blob): Promise<ReadAgent> {
  if (source.size > MAX_MEGABYTES * 2 ** 20)
    throw new InputError(`an agent file has ${MAX_MEGABYTES} MB at most`);
  const file = parseAgentFile(await source.text());
  const text = `${JSON.stringify(file)}\n`;
  return {
    id: `file-${hashCells(new TextEncoder().encode(text), 0).toString(36)}`,
    text,
    gameName: file.game.name,
    game: formatSpec(file.game),
    method: file.method,
    steps: file.earlierSteps + file.steps,
  };
}
