/** One side's time under GTP's rules: main time, and then periods that must each hold so many moves. */
export class GtpClock {
  private leftMs: number;
  /** To be played in this period; 0 in main time. */
  private stones = 0;

  constructor(
    mainSeconds = 0,
    private readonly periodSeconds = 0,
    private readonly periodStones = 0,
  ) {
    const isUnlimited = periodSeconds > 0 ? periodStones === 0 : mainSeconds === 0;
    this.leftMs = isUnlimited ? Infinity : 1000 * mainSeconds;
  }

  /** What `time_left` says. */
  set(seconds: number, stones: number): void {
    [this.leftMs, this.stones] = [1000 * seconds, stones];
  }

  allowedMs(movesLeft: number): number {
    if (this.stones > 0) return this.leftMs / this.stones;
    const overtime = this.periodStones > 0 ? (1000 * this.periodSeconds) / this.periodStones : 0;
    return this.leftMs / (movesLeft + 1) + overtime;
  }

  spend(ms: number): void {
    this.leftMs -= ms;
    if (this.stones === 0 && this.leftMs < 0 && this.periodStones > 0)
      this.set(this.periodSeconds + this.leftMs / 1000, this.periodStones);
    if (this.stones > 0 && --this.stones === 0) this.set(this.periodSeconds, this.periodStones);
  }
}
