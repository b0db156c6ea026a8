import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { InputError, quote } from '@x/core';
import { connect, repeat } from './connection';
import { queueKey, type RunCard, RUNS, type WorkerCard, WORKERS } from './protocol';
import { renew, Roster } from './roster';
import { type ServeOptions, Shift } from './shift';

/** How often a worker looks for new runs, and how long it is counted after its last look. */
const [LOOK_MS, COUNTED_SECONDS] = [250, 5];
/** A fault that lasts is told again after this long. */
const REMINDER_MS = 60_000;

/** Takes the jobs of any `queueRunner` on that Redis that it is fit for. `close` lets the jobs in hand finish. */
export async function serveQueue(
  url: string,
  options: ServeOptions,
): Promise<{ address: string; close(): Promise<void> }> {
  const { version, runner, onNote } = options;
  const connection = await connect(url, options);
  const { redis, address } = connection;
  const [runs, workers] = [new Roster<RunCard>(redis, RUNS), new Roster<WorkerCard>(redis, WORKERS)];
  const id = randomUUID();
  /** A run of another version has none. */
  const shifts = new Map<string, Shift | undefined>();
  const ending = new Set<Promise<void>>();
  const toldAt = new Map<string, number>();
  let isClosed = false;

  /** A lost connection has a note of its own, and the coordinator sends a lost job again. */
  function onError({ message }: Error): void {
    const kind = message.replace(/\S*\d\S*/g, '');
    if (!kind || connection.isLost || performance.now() < (toldAt.get(kind) ?? -Infinity) + REMINDER_MS)
      return;
    toldAt.set(kind, performance.now());
    onNote?.(`Trouble with the queue at ${address}: ${message}`);
  }

  function join(run: string, card: RunCard): Shift | undefined {
    if (card.version === version) return new Shift(connection, run, options, onError);
    onNote?.(
      `Leaving a run to other workers: it is of version ${quote(card.version)}, and this worker of ${quote(version)}.`,
    );
    return undefined;
  }

  function leave(run: string, isRunOver: boolean): void {
    const end = shifts.get(run)?.end(isRunOver);
    shifts.delete(run);
    if (end) ending.add(end);
    void end?.then(() => ending.delete(end));
  }

  async function lookAround(): Promise<void> {
    const refusals = [...shifts].map(([run, shift]) => [run, shift?.refusal]);
    const card = {
      version,
      host: hostname(),
      threads: runner.workers,
      refusals: Object.fromEntries(refusals),
    };
    // BullMQ makes these two keys anew as it works, and both ends may be killed at once.
    const remade = [...shifts.keys()].flatMap((run) => [queueKey(run, 'active'), queueKey(run, 'stalled')]);
    const [present] = await Promise.all([
      runs.read(),
      workers.sign(id, card, COUNTED_SECONDS),
      renew(redis, remade),
    ]);
    if (isClosed) return;
    for (const run of shifts.keys()) if (!present.has(run)) leave(run, true);
    for (const [run, runCard] of present) if (!shifts.has(run)) shifts.set(run, join(run, runCard));
  }

  redis.setMaxListeners(0);
  await lookAround().catch(({ message }: Error) => {
    if (message.startsWith('LOADING')) return;
    redis.disconnect();
    throw new InputError(`Redis at ${address} refused a command: ${message}`);
  });
  const stopLooking = repeat(LOOK_MS, lookAround, onError);
  return {
    address,
    async close() {
      isClosed = true;
      stopLooking();
      for (const run of shifts.keys()) leave(run, false);
      await Promise.all([...ending, connection.unlessLost(workers.withdraw(id))]);
      redis.disconnect();
    },
  };
}
