import { createInterface } from 'node:readline';
import { Random } from '@x/core';
import { type AgentSource, referTo } from '@x/methods/internal/node';
import { loadGame } from '@x/workbench/internal/node';
import { type Protocol, protocolFor } from '../protocols';
import { GomocupServer } from './gomocup-server';
import { GtpServer } from './gtp-server';
import { TimedAgent } from './timed-agent';

export interface ServeOptions {
  /** `gomoku` or `othello`. Gomoku's settings hold until the other program asks for others. */
  game: string;
  agent: AgentSource;
  protocol: Protocol;
  seed?: number;
  /** Node streams, described so that a project needs no types of Node's. */
  input: AsyncIterable<unknown> & { pause(): unknown };
  output: { write(text: string): unknown };
}

/** Plays for another program, until it says to stop or its input ends. */
export async function serveEngine({ seed = 1, input, output, ...options }: ServeOptions): Promise<void> {
  const game = await loadGame(options.game);
  const Server = { gomocup: GomocupServer, gtp: GtpServer }[protocolFor(game, options.protocol)];
  const server = new Server(new TimedAgent(game, await referTo(game, options.agent)), new Random(seed));
  for await (const line of createInterface({ input: input as NodeJS.ReadableStream, crlfDelay: Infinity })) {
    const answer = server.answer(line);
    if (answer !== undefined) output.write(answer);
    if (server.hasEnded) return;
  }
}
