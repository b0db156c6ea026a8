import { plyCosts } from '../inference/work';

/** In units of `plyCosts`: about 150 and 20,000 moves of a small game. */
const SHORT = 3000;
const LONG = 300_000;
const START = 10;
/** About twenty times what ordinary rules take. */
const SLOW_MS_A_UNIT = 0.01;

/**
 * How long the probe goes on. It counts work, so that every thread and machine finds the same. Some rules are
 * far slower than their size suggests, and those stop at a smaller count. They are told by their quicker steps,
 * which a busy machine does not slow.
 */
export class ProbeBudget {
  private spent = 0;
  private limit: number | undefined;
  private costOf: ReturnType<typeof plyCosts> | undefined;
  private stepCost = 0;
  private readonly paces: number[] = [];
  private timed = { at: performance.now(), spent: 0 };

  startGame(): void {
    this.spent += START;
  }

  startPly(G: unknown, actions: readonly unknown[]): void {
    const costOf = (this.costOf ??= plyCosts(G));
    this.stepCost = costOf(G, []);
    this.spent += costOf(G, actions) - this.stepCost;
  }

  /** A ply's first step also bears the listing of its moves. */
  countStep(): void {
    this.spent += this.stepCost;
    if (this.limit !== undefined) return;
    const at = performance.now();
    this.paces.push((at - this.timed.at) / (this.spent - this.timed.spent));
    this.timed = { at, spent: this.spent };
  }

  get isSlow(): boolean {
    return this.limit === SHORT;
  }

  isSpent(): boolean {
    if (this.spent < SHORT) return false;
    this.limit ??= this.paces.sort((a, b) => a - b)[this.paces.length >> 2] > SLOW_MS_A_UNIT ? SHORT : LONG;
    return this.spent >= this.limit;
  }
}
