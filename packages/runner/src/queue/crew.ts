import { quote } from '@x/core';
import type { Connection, QueueOptions } from './connection';
import { type WorkerCard, WORKERS } from './protocol';
import { Roster } from './roster';

/** Returns a way to count the threads that can do a run's jobs. It tells the user of those that cannot. */
export function crewCounter(
  { redis, address }: Connection,
  run: string,
  { version, onNote }: QueueOptions,
): () => Promise<number> {
  const roster = new Roster<WorkerCard>(redis, WORKERS);
  const turnedAway = new Set<string>();
  let last: number | undefined;
  return async () => {
    const knownToBeStale = turnedAway.size;
    let threads = 0;
    for (const [id, card] of await roster.read()) {
      const reason =
        card.version === version
          ? card.refusals[run]
          : `it is of version ${quote(card.version)}, and this run of ${quote(version)}`;
      if (reason === undefined) threads += card.threads;
      else if (!turnedAway.has(id)) onNote?.(`Turned away the worker on ${card.host}: ${reason}.`);
      if (reason !== undefined) turnedAway.add(id);
    }
    if (threads === 0 && (last !== 0 || turnedAway.size > knownToBeStale)) {
      onNote?.(
        `No worker ${turnedAway.size > 0 ? 'for this run ' : ''}is on the queue at ${address}; waiting for one. Start it with \`evoplay worker --queue URL\`.`,
      );
    }
    return (last = threads);
  };
}
