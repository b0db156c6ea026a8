// A board that is only points and lines says nothing of where its points lie. This finds places that read well.
import { identity, Random } from '@x/core';

export type Place = [row: number, col: number];

/** A try costs as much as there are points and lines. This much for each round comes to about a second in all. */
const WORK = 4_000_000;
const ROUNDS = 3;
const COSTS = { crossing: 3, throughPoint: 4, slant: 0.6, length: 0.08 };

const turn = (a: Place, b: Place, c: Place): number =>
  (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
const isBetween = (a: Place, b: Place, c: Place): boolean =>
  turn(a, b, c) === 0 && (a[0] - c[0]) * (b[0] - c[0]) + (a[1] - c[1]) * (b[1] - c[1]) < 0;
const doCross = (a: Place, b: Place, c: Place, d: Place): boolean =>
  turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;

/** The part of a drawing's cost that moving this point can change. */
function costAround(point: number, places: Place[], neighbours: number[][], lines: number[][]): number {
  const here = places[point];
  let cost = 0;
  for (const [a, b] of lines) if (isBetween(places[a], places[b], here)) cost += COSTS.throughPoint;
  for (const other of neighbours[point]) {
    const there = places[other];
    const [down, across] = [Math.abs(here[0] - there[0]), Math.abs(here[1] - there[1])];
    cost += COSTS.length * (down + across) + (down > 0 && across > 0 ? COSTS.slant : 0);
    for (const place of places) if (isBetween(here, there, place)) cost += COSTS.throughPoint;
    for (const [a, b] of lines) if (doCross(here, there, places[a], places[b])) cost += COSTS.crossing;
  }
  return cost;
}

/** Simulated annealing: a point jumps to a free spot if that is better, or at first even if it is a little worse. */
function anneal(
  neighbours: number[][],
  lines: number[][],
  random: Random,
): { places: Place[]; cost: number } {
  const side = Math.ceil(Math.sqrt(2 * neighbours.length));
  const spots = identity(side * side);
  random.shuffle(spots);
  const placeOf = (spot: number): Place => [Math.floor(spot / side), spot % side];
  const places = neighbours.map((_, point) => placeOf(spots[point]));
  const tries = Math.min(3000 * places.length, Math.round(WORK / (places.length + lines.length)));
  for (let left = tries; left > 0; left--) {
    const [point, free] = [
      random.below(places.length),
      places.length + random.below(spots.length - places.length),
    ];
    const [from, before] = [places[point], costAround(point, places, neighbours, lines)];
    places[point] = placeOf(spots[free]);
    const heat = 0.05 + (1.2 * left) / tries;
    if (costAround(point, places, neighbours, lines) - before < -heat * Math.log(1 - random.float()))
      [spots[point], spots[free]] = [spots[free], spots[point]];
    else places[point] = from;
  }
  return {
    places,
    cost: places.reduce((sum, _, point) => sum + costAround(point, places, neighbours, lines), 0),
  };
}

/** Places on a small grid, with few lines that cross or slant. They are the same every time. */
export function untangled(neighbours: number[][]): Place[] {
  const lines = neighbours.flatMap((others, point) =>
    others.filter((other) => other < point).map((other) => [point, other]),
  );
  const drawings = identity(ROUNDS).map((round) => anneal(neighbours, lines, new Random(round)));
  const { places } = drawings.reduce((best, other) => (other.cost < best.cost ? other : best));
  const [top, left] = [0, 1].map((axis) => Math.min(...places.map((place) => place[axis])));
  return places.map(([row, col]) => [row - top, col - left]);
}
