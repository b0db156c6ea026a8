import { report } from '@playground/kit/shell';
import { signal } from '@preact/signals';

/** Browsers have locks only on HTTPS and localhost, and refuse them where storage is blocked. */
const locks = navigator.locks as LockManager | undefined;

/**
 * Keeps some work going, on whatever page the user is, in one tab at a time. A tab that starts it takes it
 * over from any other. Without locks two tabs may both do it, and then they store the same steps.
 */
export class Pacer {
  readonly isRunning = signal(false);
  readonly isElsewhere = signal(false);
  private stopping?: AbortController;
  private ended: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly name: string,
    private readonly work: (signal: AbortSignal) => Promise<void>,
  ) {}

  go(): void {
    const earlier = this.pause();
    const stopping = (this.stopping = new AbortController());
    [this.isRunning.value, this.isElsewhere.value] = [true, false];
    this.ended = earlier.then(async () => {
      const release = await this.lock(stopping);
      await this.work(stopping.signal).catch(report);
      release();
      if (this.stopping === stopping) this.isRunning.value = false;
    });
  }

  /** Stops the work in mid-step. It has ended when the promise has. */
  pause(): Promise<unknown> {
    this.stopping?.abort();
    this.isRunning.value = false;
    return this.ended;
  }

  /** Finds out whether another tab is at it, and if so waits for that to stop. */
  async lookAround(): Promise<void> {
    await this.ended;
    if (this.isElsewhere.peek()) return;
    const held = await locks?.query().then(
      ({ held = [] }) => held,
      () => [],
    );
    if (this.isRunning.peek() || !held?.some(({ name, mode }) => name === this.name && mode === 'exclusive'))
      return;
    this.isElsewhere.value = true;
    await locks?.request(this.name, { mode: 'shared' }, () => undefined).catch(() => undefined);
    this.isElsewhere.value = false;
  }

  private lock(stopping: AbortController): Promise<() => void> {
    return new Promise((resolve) => {
      const goAhead = (): void => resolve(() => undefined);
      if (!locks) return goAhead();
      locks
        .request(this.name, { steal: true }, () => new Promise<void>((release) => resolve(release)))
        .catch(({ name }) => (name === 'AbortError' ? stopping.abort() : goAhead()));
    });
  }
}
