/** Two entrants, by index, who play two games from one opening: first `a` moves first, then `b`. */
export interface Pairing {
  a: number;
  b: number;
  seed: number;
}

export function roundRobin(entrants: number, seedOf: (pairing: number) => number): Pairing[] {
  const pairings: Pairing[] = [];
  for (let a = 0; a < entrants; a++) {
    for (let b = a + 1; b < entrants; b++) pairings.push({ a, b, seed: seedOf(pairings.length) });
  }
  return pairings;
}

const POINTS = [0, 1, 3];

/** 3 for a win, 1 for a draw and 0 for a loss. `results` has two entries a pairing, each 1, 0 or -1 for `a`. */
export function tournamentPoints(
  entrants: number,
  pairings: readonly Pairing[],
  results: readonly number[],
): number[] {
  const points = new Array<number>(entrants).fill(0);
  results.forEach((result, game) => {
    points[pairings[game >> 1].a] += POINTS[1 + result];
    points[pairings[game >> 1].b] += POINTS[1 - result];
  });
  return points;
}
