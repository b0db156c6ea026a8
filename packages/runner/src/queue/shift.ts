import { hostname } from 'node:os';
import { deserialize, serialize } from 'node:v8';
import { InputError, quote } from '@x/core';
import { StaleError } from '@x/core/internal';
import { type Job, WaitingError, Worker } from 'bullmq';
import type { Runner, Task } from '../runner';
import type { Connection, QueueOptions } from './connection';
import {
  type Answer,
  answersKey,
  EXPIRY_SECONDS,
  type JobData,
  queueKeys,
  queueName,
  sharedKey,
} from './protocol';
import { renew, runAll } from './roster';

/** A killed worker's job goes to another after about these two together. */
const [LOCK_MS, STALLED_CHECK_MS] = [4000, 1000];

export interface ServeOptions extends QueueOptions {
  /** All that a job may ask for, by name. */
  tasks: Readonly<Record<string, Task<never, never, unknown>>>;
  /** Should use threads: a job that blocks this thread for seconds is taken for lost. */
  runner: Pick<Runner, 'workers' | 'run'>;
}

/** A worker's work for one run. */
export class Shift {
  /** Why it gave up, once it has found that it lacks the run's code. */
  refusal?: string;
  private readonly inputs = new Map<number, Promise<{ shared: never } | undefined>>();
  private readonly worker: Worker<JobData>;

  constructor(
    private readonly connection: Connection,
    private readonly run: string,
    private readonly options: ServeOptions,
    onError: (error: Error) => void,
  ) {
    this.worker = new Worker<JobData>(queueName(run), (job, token) => this.work(job, token), {
      connection: connection.redis,
      concurrency: options.runner.workers,
      lockDuration: LOCK_MS,
      stalledInterval: STALLED_CHECK_MS,
      runRetryDelay: STALLED_CHECK_MS,
      drainDelay: 1,
      skipVersionCheck: true,
    })
      .on('error', onError)
      .on('failed', (_job, error) => onError(error));
  }

  /** Lets the jobs in hand finish. */
  async end(isRunOver = false): Promise<void> {
    const { redis, isLost, unlessLost } = this.connection;
    const keys = queueKeys(this.run);
    await unlessLost(
      this.worker.close(isLost).then<unknown>(() => (isRunOver ? redis.del(keys) : renew(redis, keys))),
    );
    if (this.connection.isLost) this.worker.disconnect().catch(() => undefined);
  }

  /** A batch's shared input is fetched once, however many of its jobs come here. */
  private async inputOf(batch: number): Promise<{ shared: never } | undefined> {
    const { inputs, connection, options } = this;
    if (!inputs.has(batch)) {
      if (inputs.size > options.runner.workers) inputs.delete(inputs.keys().next().value as number);
      const fetching = connection.redis.getBuffer(sharedKey(this.run, batch));
      inputs.set(
        batch,
        fetching.then((bytes) => (bytes ? { shared: deserialize(bytes) as never } : undefined)),
      );
    }
    let input;
    try {
      return (input = await inputs.get(batch));
    } finally {
      if (!input) inputs.delete(batch);
    }
  }

  private async answer({ name, data }: Job<JobData>, shared: never): Promise<Partial<Answer> | undefined> {
    const { tasks, runner, onNote } = this.options;
    try {
      if (!Object.hasOwn(tasks, name)) throw new StaleError(`it has no task ${quote(name)}`);
      const item = deserialize(Buffer.from(data.item, 'base64')) as never;
      return { output: (await runner.run(tasks[name], shared, [item]))[0] };
    } catch (error) {
      const message = error instanceof InputError ? error.message : String(error);
      if (error instanceof StaleError) {
        if (this.refusal === undefined) onNote?.(`Leaving a run to other workers: ${message}.`);
        this.refusal = message;
        return undefined;
      }
      onNote?.(`A job failed: ${message}`);
      return { failure: `a job failed at the worker on ${hostname()}: ${message}` };
    }
  }

  private async work(job: Job<JobData>, token?: string): Promise<void> {
    const { batch, index } = job.data;
    const input = await this.inputOf(batch);
    if (!input) return;
    const result = await this.answer(job, input.shared);
    if (!result) {
      void this.end();
      await job.moveToWait(token);
      throw new WaitingError();
    }
    const key = answersKey(this.run);
    const answer = serialize({ batch, index, ...result });
    await runAll(this.connection.redis.multi().rpush(key, answer).expire(key, EXPIRY_SECONDS));
  }
}
