import { randomUUID } from 'node:crypto';
import { Worker } from 'node:worker_threads';
import { type GeneralGame, identity, InputError } from '@x/core';
import { type GameReference, referenceTo } from '@x/workbench/internal';
import type { AgentReference, TeamMaker } from '../agents/agent-reference';
import { type Call, ChannelTeam } from './channel-team';

export interface HelperData {
  channel: string;
  place: number;
  game: GameReference;
  agent: AgentReference;
  /** The first, which is made before the helper can listen. */
  call: Call;
}

/** An agent has no `close`, so its helpers end when it is dropped. They never keep a program alive. */
const dismissal = new FinalizationRegistry<Leader>((leader) => leader.dismiss());

/** The leader's side of a team. */
class Leader extends ChannelTeam {
  failure: Error | undefined;
  private readonly helpers: Worker[];

  constructor(entry: URL, data: Omit<HelperData, 'place'>, threads: number) {
    super(data.channel, 0);
    this.channel.unref();
    this.helpers = identity(threads - 1).map((index) => {
      const helper = new Worker(entry, { workerData: { ...data, place: index + 1 } });
      helper.on('error', (error) => (this.failure = error)).unref();
      return helper;
    });
  }

  dismiss(): void {
    this.channel.close();
    for (const helper of this.helpers) void helper.terminate();
  }
}

function travelling(game: GeneralGame): GameReference {
  const reference = referenceTo(game);
  if (!('game' in reference)) return reference;
  throw new InputError(
    'threads needs a game that `loadGame` made of a name or a path, since each thread loads it',
  );
}

/** Leads teams whose helpers run the module at `entry`. They start with the first move, and join in when ready. */
export const teamsAt =
  (entry: URL): TeamMaker =>
  (game, reference, threads, make) => {
    const data = { channel: randomUUID(), game: travelling(game), agent: reference };
    let team: Leader | undefined;
    const agent = make({ place: 0, trade: (found, take) => team?.trade(found, take) ?? true });

    function withHelp<Answer>(position: { format(): string }, think: () => Answer): Answer {
      const call = { position: position.format() };
      if (!team) dismissal.register(withHelp, (team = new Leader(entry, { ...data, call }, threads)));
      if (team.failure) throw team.failure;
      team.channel.postMessage(call);
      try {
        return think();
      } finally {
        team.channel.postMessage({});
      }
    }

    const { analyse } = agent;
    return {
      settings: { ...agent.settings, threads },
      move: (position, random) => withHelp(position, () => agent.move(position, random)),
      ...(analyse && { analyse: (position, random) => withHelp(position, () => analyse(position, random)) }),
    };
  };
