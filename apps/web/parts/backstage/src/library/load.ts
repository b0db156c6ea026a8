import { read, write } from '@playground/kit/storage';
import type { SavedRun } from '../tasks/training';
import { agentShelf, type FileAgent, nameFor } from './agents';
import { gameShelf, siteShelf } from './games';
import { RACE_IDS, runShelf } from './runs';

/** Version 0.1 stored the same bodies, with one list for all agents and no labels for runs. */
async function labelOldThings(): Promise<void> {
  const agents = (await read<FileAgent[]>('agents')) ?? [];
  let isStored = true;
  for (const [place, agent] of agents.entries()) {
    if (agentShelf.find(agent.id)) continue;
    const label = { ...agent, name: nameFor(agent.name, agent), addedAt: Date.now() - place * 1000 };
    isStored = (await agentShelf.put(label)) && isStored;
  }
  if (agents.length > 0 && isStored) await write({ agents: undefined });

  for (const id of ['run', ...RACE_IDS].filter((other) => !runShelf.find(other))) {
    const saved = await read<SavedRun>(id);
    if (!saved) continue;
    const order = { ...saved.order, from: saved.order.from && 'an agent file' };
    await runShelf.put({ id, addedAt: Date.now(), order, ...saved.state.progress });
  }
}

export async function loadLibrary(): Promise<void> {
  await Promise.all([agentShelf, runShelf, gameShelf, siteShelf].map((shelf) => shelf.load()));
  await labelOldThings();
}
