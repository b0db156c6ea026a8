import type { Random } from '@x/core';

/** Takes the fitness from best to worst, and gives a way to draw a parent's place in that order. */
type Selection = (ranked: readonly number[], tournamentSize: number) => (random: Random) => number;

function wheel(shares: readonly number[]): (random: Random) => number {
  let total = 0;
  const ends = shares.map((share) => (total += share));
  return (random) => {
    const point = random.float() * total;
    let [low, high] = [0, ends.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (point < ends[middle]) high = middle;
      else low = middle + 1;
    }
    return low;
  };
}

export const SELECTIONS = {
  tournament: (ranked, size) => (random) => {
    let best = ranked.length;
    for (let entrant = 0; entrant < size; entrant++) best = Math.min(best, random.below(ranked.length));
    return best;
  },
  rank: (ranked) => wheel(ranked.map((_, place) => ranked.length - place)),
  /**
   * By the lead over the worst that is allowed, so that fitness may be negative or huge. Halving first keeps
   * the lead finite.
   */
  roulette(ranked) {
    const worst = ranked.findLast((fitness) => fitness > -Infinity);
    if (worst === undefined) return wheel(ranked.map(() => 1));
    const leads = ranked.map((fitness) => fitness / 2 - worst / 2);
    return wheel(leads.map((lead) => (lead < 0 ? 0 : leads[0] > 0 ? lead / leads[0] : 1)));
  },
} satisfies Record<string, Selection>;
