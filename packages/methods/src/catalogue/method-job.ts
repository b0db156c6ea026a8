import { lookUp } from '@x/core';
import type { AnyGame, RunJobs } from '@x/core/internal';
import type { Runner } from '@x/runner';
import { gameFor, type GameReference, referenceTo } from '@x/workbench/internal';
import { METHODS } from '../lists/methods';

interface Order {
  method: string;
  job: string;
  game: GameReference;
  shared: unknown;
}

/** The one task behind every method's jobs, so that no thread or worker needs a list of them. */
export async function methodJob({ method, job, game, shared }: Order, item: unknown): Promise<unknown> {
  const work = lookUp('job', job, lookUp('method', method, METHODS).jobs);
  return work((await gameFor(game)) as never, shared as never, item as never);
}

export function jobsOn<Played extends AnyGame>(
  runner: Runner,
  method: string,
  game: Played,
): RunJobs<Played> {
  const names = new Map<unknown, string>(
    Object.entries(METHODS[method].jobs).map(([name, job]) => [job, name]),
  );
  return (work, shared, items, options) => {
    const job = names.get(work);
    if (job === undefined) throw new Error(`${work.name} is not among the jobs of ${method}`);
    return runner.run(methodJob, { method, job, game: referenceTo(game), shared }, items, options) as Promise<
      never[]
    >;
  };
}
