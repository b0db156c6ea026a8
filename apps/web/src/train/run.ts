import type { GameSource } from '@playground/backstage/games';
import { type FileAgent, keepAgent, readyGame, runShelf, type RunView } from '@playground/backstage/library';
import type { Order, SavedRun } from '@playground/backstage/tasks';
import { newWorker, viewer } from '@playground/backstage/worker';
import { counted } from '@playground/kit/words';
import { InputError } from '@x/core';

/**
 * The page's handle on a run. The run itself is on the shelf: a worker only borrows it, and so may be ended
 * at any moment, with no loss but the steps that nobody has seen.
 */
export class Run {
  private readonly worker = newWorker();
  private isOpen = false;

  constructor(readonly id: string) {}

  get view(): RunView | undefined {
    return runShelf.find(this.id);
  }

  /** Throws on a bad order, and then stores nothing. */
  async start(order: Order, from?: Blob, signal?: AbortSignal): Promise<void> {
    try {
      const { source } = await readyGame(order.game);
      await this.store(await this.worker.call('startRun', [source, order, from], signal));
    } finally {
      this.close();
    }
  }

  /** One spell. Says whether there is more to do. */
  async advance(signal: AbortSignal, lastStep?: number): Promise<boolean> {
    if (!this.isOpen) await this.worker.call('reopenRun', await this.borrow(), signal);
    this.isOpen = true;
    const saved = await this.worker.call('advanceRun', [lastStep], signal);
    await this.store(saved);
    return !saved.state.progress.stopped;
  }

  close(): void {
    this.isOpen = false;
    this.worker.close();
  }

  /** Lets a run that has used up its steps go on without end. */
  async liftLimit(): Promise<void> {
    const [, { order, state, ...rest }] = await this.borrow();
    const progress = { ...state.progress, stopped: undefined };
    await this.store({
      ...rest,
      order: { ...order, steps: undefined },
      state: { ...state, order: { ...state.order, steps: undefined }, progress },
    });
  }

  async file(withPopulation = false): Promise<Blob> {
    return viewer.call('runFile', [...(await this.borrow()), withPopulation]);
  }

  /** Puts the champion among the user's agents, with its population, so that another run can start from it. */
  async keep(): Promise<FileAgent> {
    const { order, steps } = this.view as RunView;
    return keepAgent(await this.file(true), `Your ${order.method}, ${counted(steps, 'step')}`, order.game);
  }

  private async borrow(): Promise<[GameSource, SavedRun]> {
    const saved = await runShelf.body(this.id);
    if (!saved) throw new InputError('this run is gone from the browser’s storage');
    return [(await readyGame(saved.order.game)).source, saved];
  }

  private async store(saved: SavedRun): Promise<void> {
    const { addedAt = Date.now(), removedAt } = this.view ?? {};
    await runShelf.put(
      { id: this.id, addedAt, removedAt, order: saved.order, ...saved.state.progress },
      saved,
    );
  }
}
