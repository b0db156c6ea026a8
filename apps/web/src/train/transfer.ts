import { RACE_IDS, runShelf, type RunView } from '@playground/backstage/library';
import type { Order } from '@playground/backstage/tasks';
import { CORES } from './draft';
import { Pacer } from './pacer';
import { Run } from './run';

const SMALL = 'check';
const LARGE = 'check:size=12,moves=12,reach=3';
const GENERATIONS = 1000;
/** Neither rival gets further ahead than this, so they are seen at the same age. */
const STRIDE = 8;

export const RUNS = RACE_IDS.map((id) => new Run(id));
export const [source, moved, fresh] = RUNS;

const orderFor = (game: string, seed: number, workers: number): Order => ({
  game,
  method: 'cppn',
  settings: {},
  seed,
  steps: GENERATIONS,
  workers,
});

export const isFinished = (run: Run): boolean => Boolean(run.view?.stopped);
const ageOf = (run: Run): number => run.view?.steps ?? 0;

/** First the small game. Then its whole population moves to the large one, and a fresh one starts beside it. */
async function race(stop: AbortSignal): Promise<void> {
  while (!isFinished(source)) await source.advance(stop, ageOf(source) + STRIDE);
  source.close();
  const large = orderFor(LARGE, (source.view as RunView).order.seed, Math.ceil(CORES / 2));
  if (!moved.view) await moved.start({ ...large, from: 'the small board' }, await source.file(true), stop);
  if (!fresh.view) await fresh.start(large, undefined, stop);
  for (let rivals = [moved, fresh]; (rivals = rivals.filter((run) => !isFinished(run))).length > 0;) {
    const lastStep = Math.min(...rivals.map(ageOf)) + (rivals.length > 1 ? STRIDE : 5 * STRIDE);
    await Promise.all(rivals.map((run) => run.advance(stop, lastStep)));
  }
}

export const transfer = new Pacer('transfer', (stop) =>
  race(stop).finally(() => RUNS.forEach((run) => run.close())),
);

export async function startTransfer(seed: number): Promise<void> {
  await transfer.pause();
  await Promise.all([moved, fresh].map(({ id }) => runShelf.erase(id)));
  await source.start(orderFor(SMALL, seed, CORES));
  await runShelf.change(source.id, { addedAt: Date.now() });
  transfer.go();
}
