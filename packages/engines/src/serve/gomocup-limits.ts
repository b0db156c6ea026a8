/** A move may take this share of the time that is left for the game. */
const CLOCK_SHARE = 1 / 20;
const UNLIMITED_MS = 2 ** 31 - 1;

/** The time and memory that `INFO` lines allow. */
export class GomocupLimits {
  maxBytes = Infinity;
  private turnMs = Infinity;
  private gameMs = Infinity;
  private leftMs = Infinity;

  note(key: string | undefined, value: number): void {
    if (key === 'timeout_turn') this.turnMs = value;
    if (key === 'timeout_match') this.leftMs = this.gameMs = value > 0 ? value : Infinity;
    if (key === 'time_left') this.leftMs = value < UNLIMITED_MS ? value : Infinity;
    if (key === 'max_memory') this.maxBytes = value > 0 ? value : Infinity;
  }

  startGame(): void {
    this.leftMs = this.gameMs;
  }

  /** Runs one turn on the clock. `think` can ask how many of its milliseconds are left. */
  turn<Value>(think: (msLeft: () => number) => Value): Value {
    const started = performance.now();
    const allowed = Math.min(this.turnMs, this.leftMs * CLOCK_SHARE);
    const value = think(() => allowed - (performance.now() - started));
    this.leftMs -= performance.now() - started;
    return value;
  }
}
