import type { Referee } from '@x/arena';
import type { Game } from '@x/core';
import { type AgentReference, lineUpOf } from '@x/methods/internal';
import type { Runner } from '@x/runner';
import { type Client, START_ANEW } from './client';
import type { OutsideEngine } from './engine-file';
import { EngineProcess } from './engine-process';
import { gomocupClient } from './gomocup-client';
import { gtpClient } from './gtp-client';
import { chooseMoveJob } from './move-job';

export type Contestant = AgentReference | OutsideEngine;

export const isEngine = (contestant: Contestant): contestant is OutsideEngine => 'command' in contestant;

/** One side of one game. */
export interface Seat {
  move(): Promise<{ move: number; ms: number }>;
  leave(): Promise<void>;
}

export type TakeSeat = (referee: Referee, signal: AbortSignal) => Seat;

const CLIENTS = { gomocup: gomocupClient, gtp: gtpClient };

/** Each game has a new process, so nothing that went wrong in one carries over to the next. */
function engineSeat(game: Game, engine: OutsideEngine): TakeSeat {
  return (referee, signal) => {
    let running: EngineProcess | undefined;
    let client: Client | undefined;
    const stop = (): void => running?.fail('was stopped');
    signal.addEventListener('abort', stop);

    async function ask(): ReturnType<Seat['move']> {
      running ??= await EngineProcess.start(engine);
      signal.throwIfAborted();
      if (!client) await (client = CLIENTS[engine.protocol](running, game, referee, engine.ms)).begin();
      const started = performance.now();
      const move = await client.move();
      running.rest();
      if (move !== START_ANEW) return { move, ms: performance.now() - started };
      await running.close(client.farewell);
      running = client = undefined;
      return ask();
    }

    return {
      async move() {
        try {
          return await ask();
        } catch (error) {
          stop();
          throw error;
        }
      },
      async leave() {
        await running?.close(client?.farewell ?? '');
        signal.removeEventListener('abort', stop);
      },
    };
  };
}

/** Only the position travels to wherever the agent thinks. */
function agentSeat(game: Game, runner: Runner, agent: AgentReference): TakeSeat {
  const lineUp = lineUpOf(game, [agent]);
  return ({ position, random }) => ({
    async move() {
      const [choice] = await runner.run(chooseMoveJob, lineUp, [
        { position: position.format(), seed: random.bits() },
      ]);
      return choice;
    },
    leave: () => Promise.resolve(),
  });
}

export const seatFor = (game: Game, runner: Runner, contestant: Contestant): TakeSeat =>
  isEngine(contestant) ? engineSeat(game, contestant) : agentSeat(game, runner, contestant);

/** Finds out before any game is played that a command cannot start. */
export async function checkStarts(engine: OutsideEngine): Promise<void> {
  const running = await EngineProcess.start(engine);
  running.fail('was stopped');
  await running.close('');
}
