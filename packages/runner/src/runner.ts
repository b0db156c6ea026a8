import { pausingMap } from '@x/core/internal';

/**
 * Does one job. A batch's jobs share one input, and each has an item of its own; all of it is plain
 * data. The output must depend on nothing else, so that it is the same wherever the job runs.
 */
export type Task<Shared, Item, Output> = (shared: Shared, item: Item) => Output | Promise<Output>;

export interface Runner {
  /** How many jobs run at once. */
  readonly workers: number;
  /**
   * The outputs come in the order of the items. `joinIn` says that the caller has work of its own to do
   * first, and will then take jobs in the place of one thread. A runner may ignore it.
   */
  run<Shared, Item, Output>(
    task: Task<Shared, Item, Output>,
    shared: Shared,
    items: readonly Item[],
    options?: { joinIn?: boolean },
  ): Promise<Output[]>;
  close(): Promise<void>;
}

/** Runs jobs one after another on this thread. Closures and objects need not travel here, so they work too. */
export function inPlaceRunner(): Runner {
  const map = pausingMap();
  return {
    workers: 1,
    run: (task, shared, items) => map(items, (item) => task(shared, item)),
    close: () => Promise.resolve(),
  };
}
