import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { deserialize, serialize } from 'node:v8';
import { InputError } from '@x/core';
import { Queue } from 'bullmq';
import type { Runner, Task } from '../runner';
import { connect, type QueueOptions, reconnectOnSilence, repeat } from './connection';
import { crewCounter } from './crew';
import {
  type Answer,
  answersKey,
  EXPIRY_SECONDS,
  type JobData,
  queueKey,
  queueKeys,
  queueName,
  type RunCard,
  RUNS,
  sharedKey,
} from './protocol';
import { renew, Roster } from './roster';

const CHECK_MS = 1000;
const RESEND_MS = 3000;

interface OpenBatch {
  task: string;
  shared: Buffer;
  unanswered: Map<number, JobData>;
  outputs: unknown[];
  sentAt: number;
  resolve(outputs: unknown[]): void;
  reject(error: unknown): void;
}

/**
 * Sends jobs through Redis to any number of `serveQueue` workers. Redis is trusted with nothing: a job
 * that has no answer is sent again, which does no harm, since any copy gives the same output.
 * While there is no worker or no Redis it waits, until `signal` says to give up.
 */
export async function queueRunner(
  url: string,
  options: QueueOptions & { signal?: AbortSignal },
): Promise<Runner> {
  const { version, signal } = options;
  const connection = await connect(url, options);
  const { redis, address } = connection;
  const run = randomUUID();
  // `redis` reports a lost connection for these two, and a command that fails rejects.
  const inbox = reconnectOnSilence(redis.duplicate().on('error', () => undefined));
  const queue = new Queue<JobData>(queueName(run), {
    connection: redis,
    defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
    streams: { events: { maxLen: 100 } },
    skipVersionCheck: true,
  }).on('error', () => undefined);
  const runs = new Roster<RunCard>(redis, RUNS);
  const countThreads = crewCounter(connection, run, options);
  const open = new Map<number, OpenBatch>();
  let [batches, workers] = [0, 0];

  function failAll(error: unknown): void {
    for (const batch of open.values()) batch.reject(error);
  }

  /** A Redis that is still reading its saved data refuses commands; the next resend gets through. */
  function onRedisError({ message }: Error): void {
    if (redis.status === 'ready' && !message.startsWith('LOADING'))
      failAll(new InputError(`Redis at ${address} refused a command: ${message}`));
  }

  /** BullMQ ignores a job whose id it already has, so only lost ones are added. */
  async function send(number: number, batch: OpenBatch, isFirst: boolean): Promise<void> {
    const key = sharedKey(run, number);
    batch.sentAt = performance.now();
    if (!isFirst && (await redis.expire(key, EXPIRY_SECONDS)) === 0) isFirst = open.has(number);
    if (isFirst) await redis.set(key, batch.shared, 'EX', EXPIRY_SECONDS);
    const jobs = [...batch.unanswered.values()].map((data) => ({
      name: batch.task,
      data,
      opts: { jobId: `${number}-${data.index}` },
    }));
    await queue.addBulk(jobs);
    await renew(redis, [...queueKeys(run), ...jobs.map(({ opts }) => queueKey(run, opts.jobId))]);
  }

  async function receive(): Promise<void> {
    const [, bytes] = (await inbox.blpopBuffer(answersKey(run), 1)) ?? [];
    if (!bytes) return;
    const { batch: number, index, output, failure }: Answer = deserialize(bytes);
    const batch = open.get(number);
    if (!batch?.unanswered.delete(index)) return;
    batch.outputs[index] = output;
    if (failure) batch.reject(new InputError(failure));
    else if (batch.unanswered.size === 0) batch.resolve(batch.outputs);
  }

  async function supervise(): Promise<void> {
    const signed = runs.sign(run, { version }, EXPIRY_SECONDS);
    [workers] = await Promise.all([countThreads(), signed, renew(redis, queueKeys(run))]);
    for (const [number, batch] of open)
      if (performance.now() - batch.sentAt > RESEND_MS) await send(number, batch, false);
  }

  const giveUp = setInterval(() => {
    if (signal?.aborted && (workers === 0 || connection.isLost)) failAll(signal.reason);
  }, 200);
  await supervise().catch(onRedisError);
  const stops = [repeat(0, receive, onRedisError), repeat(CHECK_MS, supervise, onRedisError)];

  return {
    get workers() {
      return Math.max(1, workers);
    },
    async run<Shared, Item, Output>(
      task: Task<Shared, Item, Output>,
      shared: Shared,
      items: readonly Item[],
    ) {
      if (items.length === 0) return [];
      const number = batches++;
      const jobs = items.map((item, index) => ({
        batch: number,
        index,
        item: serialize(item).toString('base64'),
      }));
      const work = { task: task.name, shared: serialize(shared), unanswered: new Map(jobs.entries()) };
      try {
        return (await new Promise<unknown[]>((resolve, reject) => {
          const batch = { ...work, outputs: [], sentAt: 0, resolve, reject };
          open.set(number, batch);
          send(number, batch, true).catch(onRedisError);
        })) as Output[];
      } finally {
        // Without their shared input, workers drop whatever jobs of the batch are left.
        open.delete(number);
        redis.del(sharedKey(run, number)).catch(onRedisError);
      }
    },
    async close() {
      for (const stop of stops) stop();
      clearInterval(giveUp);
      failAll(new Error('the queue is closed'));
      inbox.disconnect();
      // Workers clear up what they are still using, once they see that the run has gone.
      const idle = queueKeys(run).filter((key) => key !== queueKey(run, 'active'));
      const clearing = Promise.all([
        runs.withdraw(run),
        queue.drain().then(() => redis.del(answersKey(run), ...idle)),
      ]);
      await Promise.race([connection.unlessLost(clearing), sleep(CHECK_MS, undefined, { ref: false })]);
      redis.disconnect();
    },
  };
}
