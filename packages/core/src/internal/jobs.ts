/** One piece of a training step. All but the game is plain data, and the output depends on nothing else. */
export type Job<Played, Shared, Item, Output> = (game: Played, shared: Shared, item: Item) => Output;

/** Runs a job for each item, and gives the outputs in that order. `joinIn` is as for a `Runner`. */
export type RunJobs<Played> = <Shared, Item, Output>(
  job: Job<Played, Shared, Item, Output>,
  shared: Shared,
  items: readonly Item[],
  options?: { joinIn?: boolean },
) => Promise<Output[]>;

const MS_BETWEEN_PAUSES = 50;

/** Like `items.map`, one at a time. Now and then it pauses, to let signals and a page's events through. */
export function pausingMap(): <Item, Output>(
  items: readonly Item[],
  work: (item: Item) => Output | Promise<Output>,
) => Promise<Output[]> {
  let lastPause = performance.now();
  return async <Item, Output>(items: readonly Item[], work: (item: Item) => Output | Promise<Output>) => {
    const outputs: Output[] = [];
    for (const item of items) {
      if (performance.now() - lastPause > MS_BETWEEN_PAUSES) {
        await new Promise((resume) => setTimeout(resume));
        lastPause = performance.now();
      }
      outputs.push(await work(item));
    }
    return outputs;
  };
}

export function jobsInPlace<Played>(game: Played): RunJobs<Played> {
  const map = pausingMap();
  return (job, shared, items) => map(items, (item) => job(game, shared, item));
}
