/** For A. `equal` means that its true score is within the margin of an even share. */
export type Verdict = 'stronger' | 'weaker' | 'equal' | 'undecided';

/** How often, at most, equals are told apart, and how often a gap of the margin is called equal. */
const ERROR_RATE = 0.05;
const BOLDEST = 0.9;

/**
 * Wald's probability ratio against the claim that pairs score `mean` on average, in favour of scores nearer
 * `end`. Each alternative tilts the pairs' distribution, whatever it is, and the ratio is averaged over
 * strong tilts and slight ones: so a rout ends quickly, and a narrow lead is still found. If the claim is
 * true, the chance that the ratio ever reaches 1/r is at most r (Ville's inequality).
 */
class Ratio {
  isRefuted = false;
  private readonly tilts: number[] = [];
  private readonly logs: number[];

  constructor(
    private readonly mean: number,
    end: 0 | 1,
    margin: number,
    private readonly errorRate: number,
  ) {
    // The best tilt for a gap of the margin is no slighter than twice the margin.
    for (let tilt = BOLDEST; tilt > 1.5 * margin; tilt /= 2) this.tilts.push(tilt / (mean + end - 1));
    this.logs = this.tilts.map(() => 0);
  }

  add(score: number): void {
    let sum = 0;
    this.tilts.forEach((tilt, index) => {
      this.logs[index] += Math.log1p(tilt * (score - this.mean));
      sum += Math.exp(this.logs[index]);
    });
    this.isRefuted ||= sum / this.tilts.length >= 1 / this.errorRate;
  }
}

/** A sequential probability ratio test on the scores of rounds of games. */
export class Sprt {
  private readonly ratios: Ratio[];

  /** `even` is what equals score. */
  constructor(
    readonly margin: number,
    even = 0.5,
  ) {
    this.ratios = [
      new Ratio(even, 1, margin, ERROR_RATE / 2),
      new Ratio(even, 0, margin, ERROR_RATE / 2),
      new Ratio(even - margin, 1, margin, ERROR_RATE),
      new Ratio(even + margin, 0, margin, ERROR_RATE),
    ];
  }

  /** `score` is the round's mean, from 0 to 1. */
  add(score: number): void {
    for (const ratio of this.ratios) ratio.add(score);
  }

  verdict(): Verdict {
    const [isAbove, isBelow, isNotFarBelow, isNotFarAbove] = this.ratios.map(({ isRefuted }) => isRefuted);
    if (isAbove || isBelow) return isAbove ? 'stronger' : 'weaker';
    return isNotFarBelow && isNotFarAbove ? 'equal' : 'undecided';
  }
}
