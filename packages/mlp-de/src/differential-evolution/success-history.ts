import type { Random } from '@x/core';

const MEMORY_SIZE = 6;
const WIDTH = 0.1;

export interface Rates {
  scale: number;
  crossover: number;
}

/** The means of the rates that succeeded in recent generations, oldest first (Tanabe and Fukunaga's SHADE). */
export type SuccessHistory = readonly Rates[];

export const firstHistory = ({ scale, crossover }: Rates): SuccessHistory =>
  Array.from({ length: MEMORY_SIZE }, () => ({ scale, crossover }));

/** The slope to a point in a disc has Cauchy's distribution, and needs no `Math.tan`. */
function cauchy(random: Random): number {
  for (;;) {
    const bits = random.bits();
    const x = ((bits >> 16) + 0.5) / 32768;
    const y = ((bits & 65535) + 0.5) / 65536;
    if (x * x + y * y < 1) return x / y;
  }
}

/** Nearly normal, with a deviation of 1: the sum of four random bytes. */
function bell(random: Random): number {
  const bits = random.bits();
  return ((bits & 255) + ((bits >>> 8) & 255) + ((bits >>> 16) & 255) + (bits >>> 24) - 510) / 147.8;
}

export function drawRates(history: SuccessHistory, random: Random): Rates {
  const mean = history[random.below(history.length)];
  let scale = 0;
  while (scale <= 0) scale = mean.scale + WIDTH * cauchy(random);
  return {
    scale: Math.min(1, scale),
    crossover: Math.min(1, Math.max(0, mean.crossover + WIDTH * bell(random))),
  };
}

/**
 * Replaces the oldest rates by Lehmer's mean of the winners', weighted by their gains. That mean leans to the
 * large rates, which succeed less often but go further.
 */
export function remember(history: SuccessHistory, winners: Rates[], gains: number[]): SuccessHistory {
  // A gain over `-Infinity` has no size.
  const largest = gains.reduce((most, gain) => (gain < Infinity ? Math.max(most, gain) : most), 0);
  if (largest === 0) return history;
  function lehmer(rates: number[]): number {
    let [squares, sum] = [0, 0];
    rates.forEach((rate, index) => {
      const weighted = rate * Math.min(1, gains[index] / largest);
      squares += weighted * rate;
      sum += weighted;
    });
    return sum > 0 ? squares / sum : 0;
  }
  const scale = lehmer(winners.map((winner) => winner.scale));
  return [...history.slice(1), { scale, crossover: lehmer(winners.map((winner) => winner.crossover)) }];
}
