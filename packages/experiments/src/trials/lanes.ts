import type { Runner, Task } from '@x/runner';
import fastq from 'fastq';
import { type ArmPlan, withinArm } from '../planning/arm-plan';

/** Does as much work at once as there are workers. After a failure no job starts, but those under way are saved. */
export class Lanes {
  private readonly queue: fastq.queueAsPromised<() => Promise<unknown>>;
  private readonly failures: unknown[] = [];

  constructor(
    readonly runner: Runner,
    readonly signal?: AbortSignal,
  ) {
    this.queue = fastq.promise((work: () => Promise<unknown>) => work(), runner.workers);
  }

  take<Value>({ name }: ArmPlan, work: () => Promise<Value>): Promise<Value> {
    return this.queue.push(async () => {
      try {
        this.checkGoing();
        return await withinArm(name, work);
      } catch (error) {
        this.failures.push(error);
        throw error;
      }
    }) as Promise<Value>;
  }

  /** Runs one job, for work that has a lane. */
  async send<Input, Output>(task: Task<Input, undefined, Output>, input: Input): Promise<Output> {
    this.checkGoing();
    this.queue.concurrency = this.runner.workers;
    return (await this.runner.run(task, input, [undefined]))[0];
  }

  /** Waits for all the work to end, and then throws the failure that came first. */
  async finish<Value>(work: readonly Promise<Value>[]): Promise<Value[]> {
    await Promise.allSettled(work);
    await this.queue.drained();
    if (this.failures.length > 0) throw this.failures[0];
    return Promise.all(work);
  }

  private checkGoing(): void {
    if (this.failures.length > 0) throw new Error('an earlier job failed');
    this.signal?.throwIfAborted();
  }
}
