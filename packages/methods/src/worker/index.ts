// A helper of an agent with `threads`: it searches whatever position its leader calls out, and trades what it finds.
import { workerData } from 'node:worker_threads';
import { type Game, Random } from '@x/core';
import { gameFor } from '@x/workbench/internal';
import { prepareThread } from '@x/workbench/internal/node';
import { agentFor, type AgentReference, prepareAgent } from '../agents/agent-reference';
import { ChannelTeam } from '../threads/channel-team';
import type { HelperData } from '../threads/lead-team';

prepareThread(import.meta.url);
const { channel, place, game: played, agent: given, call } = workerData as HelperData;
const team = new ChannelTeam(channel, place);
const reference = {
  ...given,
  settings: { ...('settings' in given && given.settings), team },
} as AgentReference;
const ready = Promise.all([gameFor<Game>(played), prepareAgent(reference)]).then(([game]) => ({
  game,
  agent: agentFor(game, reference),
}));
const random = new Random(place);

async function help(): Promise<void> {
  const { game, agent } = await ready;
  for (team.listen(); team.pending; team.listen()) {
    const { position } = team.pending;
    team.pending = undefined;
    if (position !== undefined) agent.move(game.parse(position), random);
  }
}

team.channel.onmessage = ({ data }): void => {
  if (ArrayBuffer.isView(data)) return;
  team.pending = data;
  void help();
};
team.pending = call;
void help();
