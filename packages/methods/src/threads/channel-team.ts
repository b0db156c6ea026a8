import { BroadcastChannel, type MessagePort, receiveMessageOnPort } from 'node:worker_threads';
import type { Team } from '@x/minimax/internal';

/** The leader's word: a position to work on, or none to stop. */
export interface Call {
  position?: string;
}

/** A member of a team of threads that all hear each other. It never waits, so a late helper delays no move. */
export class ChannelTeam implements Team {
  readonly channel: BroadcastChannel;
  /** The latest call, if it has come during a search and is yet to be answered. */
  pending: Call | undefined;

  constructor(
    name: string,
    readonly place: number,
  ) {
    this.channel = new BroadcastChannel(name);
  }

  trade(found: Int32Array, take: (theirs: Int32Array) => void): boolean {
    if (found.length > 0) this.channel.postMessage(found);
    this.listen(take);
    return !this.pending;
  }

  /** Takes every message that is waiting. */
  listen(take?: (theirs: Int32Array) => void): void {
    for (let got; (got = receiveMessageOnPort(this.channel as unknown as MessagePort));) {
      if (ArrayBuffer.isView(got.message)) take?.(got.message as Int32Array);
      else this.pending = got.message;
    }
  }
}
