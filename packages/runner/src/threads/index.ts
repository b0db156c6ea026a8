import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { InputError, readSettings, RulesError, setting } from '@x/core';
import { failureText, StaleError } from '@x/core/internal';
import { Piscina } from 'piscina';
import type { Runner, Task } from '../runner';
import { type AnyTask, type Batch, type BatchShare, doShare } from './batch';
import { scoreCandidate, served } from './score-candidate';

const SETTINGS = { workers: setting.integer(Math.min(availableParallelism(), 256), 1, 256, 'Threads') };

function revive({ name, error }: NonNullable<BatchShare['failure']>): unknown {
  const Class = new Map(Object.entries({ InputError, RulesError, StaleError })).get(name);
  return Class ? new Class((error as Error).message) : error;
}

/** A task's own errors come back as data, so this one ended its thread. */
function explainDeath(error: unknown): InputError {
  const exitCode = /^worker exited with code: (\d+)/.exec(String(Object(error).message))?.[1];
  if (exitCode) return new InputError(`your code called process.exit(${exitCode}) before the work was done`);
  const isMemory = Object(error).code === 'ERR_WORKER_OUT_OF_MEMORY';
  const cause = isMemory ? '' : 'an error or a rejected promise that nothing handled ended a thread: ';
  return new InputError(cause + failureText(error), { cause: error });
}

/** Pauses after each job, to let signals and the pool's messages through. */
const doShareHere = (batch: Batch, task: AnyTask): Promise<BatchShare> =>
  doShare(batch, async () => async (shared, item) => nextTurn(await task(shared, item)));

/**
 * Runs jobs on a pool of threads, one for each core by default. A task must be an export of the ES
 * module at `tasks`, under its own name: each thread imports it from there.
 */
export function threadRunner(tasks: URL, options: { workers?: number } = {}): Runner {
  const { workers } = readSettings('threads', SETTINGS, options);
  const pool = new Piscina<Batch, BatchShare>({
    filename: new URL('../worker/start.cjs', import.meta.url).href,
    name: 'workOn',
    minThreads: workers,
    maxThreads: workers,
    // Jobs make little garbage, and the default nursery would double each thread's memory.
    resourceLimits: { maxYoungGenerationSizeMb: 12 },
  });
  let isClosed = false;
  /** Of a thread that died between jobs. The next batch fails with it. */
  let death: InputError | undefined;
  pool.on('error', (error) => (death ??= explainDeath(error)));
  const onThread = (batch: Batch): Promise<BatchShare> =>
    pool.run(batch).catch((error) => {
      throw isClosed || error?.name === 'DataCloneError' ? error : explainDeath(error);
    });

  return {
    workers,
    async run<Shared, Item, Output>(
      task: Task<Shared, Item, Output>,
      shared: Shared,
      items: readonly Item[],
      { joinIn = false } = {},
    ) {
      if (!task.name)
        throw new InputError('a task without a name cannot travel to a thread; run it in place');
      const batch = {
        module: tasks.href,
        task: task.name,
        shared,
        items,
        next: new Int32Array(new SharedArrayBuffer(4)),
      };
      const threads = Math.min(joinIn ? workers - 1 : workers, items.length);
      const working = Array.from({ length: threads }, () => onThread(batch));
      if (joinIn) working.push(doShareHere(batch, task as AnyTask));
      const shares = await Promise.all(working);
      if (death) {
        const unreported = death;
        death = undefined;
        throw unreported;
      }
      const outputs = new Array<Output>(items.length);
      for (const share of shares) {
        if (share.failure) throw revive(share.failure);
        for (const [index, output] of share.outputs) outputs[index] = output as Output;
      }
      return outputs;
    },
    async close() {
      isClosed = true;
      await pool.destroy();
    },
  };
}

/** A fitness for `optimize` or NEAT's `evolve`, which know it by `threads`. */
export interface ThreadFitness {
  (candidate: unknown, seed?: unknown): Promise<number>;
  readonly threads: number;
  /** Frees the threads. Idle ones do not keep a program alive. */
  close(): Promise<void>;
}

/** The default export of the module at this URL or path, called on a pool of threads: one a core by default. */
export function threadFitness(module: URL | string, options: { workers?: number } = {}): ThreadFitness {
  if (!(module instanceof URL) && typeof module !== 'string')
    throw new InputError('a function cannot travel to a thread: give the URL of a module that exports it');
  const href = /^(file|data):/.test(String(module)) ? String(module) : pathToFileURL(String(module)).href;
  if (served.has(href))
    throw new InputError(
      `each thread imports ${href}, and would start more: call threadFitness only if isMainThread`,
    );
  const runner = threadRunner(new URL('../worker/index.js', import.meta.url), options);
  async function score(candidate: unknown, seed: unknown): Promise<number> {
    // A view would take its whole buffer along.
    const own = candidate instanceof Float64Array ? candidate.slice() : candidate;
    return (await runner.run(scoreCandidate, href, [[own, seed as number] as const]))[0];
  }
  return Object.assign(score, { threads: runner.workers, close: runner.close });
}
