// A board that is only points and lines says nothing of where its points lie. This finds places that read well.
import { identity, type Permutation, Random } from '@x/core';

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

/** Where a map takes an item, again and again, until it is back. */
function orbitOf(item: number, map: (item: number) => number): number[] {
  const orbit = [item];
  for (let next = map(item); next !== item; next = map(next)) orbit.push(next);
  return orbit;
}

/**
 * Simulated annealing: a point jumps to a free spot if that is better, or at first even if it is a little worse.
 * With `quarterTurn`, the points that it takes to one another stay a quarter turn of the drawing apart.
 */
function anneal(
  neighbours: number[][],
  lines: number[][],
  random: Random,
  quarterTurn?: Permutation,
): { places: Place[]; cost: number } {
  const side = Math.ceil(Math.sqrt(2 * neighbours.length)) | Number(quarterTurn !== undefined);
  const placeOf = (spot: number): Place => [Math.floor(spot / side), spot % side];
  const turned = (spot: number): number => (spot % side) * side + side - 1 - Math.floor(spot / side);
  const orbits = (count: number, map: (item: number) => number): number[][] =>
    identity(count)
      .map((item) => (quarterTurn ? orbitOf(item, map) : [item]))
      .filter((orbit) => orbit[0] === Math.min(...orbit) && (!quarterTurn || orbit.length > 1));
  const groups = orbits(neighbours.length, (point) => quarterTurn?.[point] ?? point);
  const spots = orbits(side * side, turned);
  random.shuffle(spots);
  // A point that the turn leaves alone stays in the middle.
  const places = neighbours.map(() => placeOf((side * side) >> 1));
  const put = (group: number): void =>
    groups[group].forEach((point, index) => (places[point] = placeOf(spots[group][index])));
  groups.forEach((_, group) => put(group));

  const tries = Math.min(3000 * groups.length, Math.round(WORK / (places.length + lines.length)));
  for (let left = tries; left > 0; left--) {
    const [group, free] = [
      random.below(groups.length),
      groups.length + random.below(spots.length - groups.length),
    ];
    const cost = (): number => costAround(groups[group][0], places, neighbours, lines);
    const jump = (): void => {
      [spots[group], spots[free]] = [spots[free], spots[group]];
      put(group);
    };
    const before = cost();
    spots[free].push(...spots[free].splice(0, random.below(spots[free].length)));
    jump();
    const heat = 0.05 + (1.2 * left) / tries;
    if (cost() - before >= -heat * Math.log(1 - random.float())) jump();
  }
  return {
    places,
    cost: places.reduce((sum, _, point) => sum + costAround(point, places, neighbours, lines), 0),
  };
}

function isQuarterTurn(symmetry: Permutation, count: number): boolean {
  const sizes = identity(count).map((point) => orbitOf(point, (other) => symmetry[other]).length);
  return sizes.every((size) => size === 4 || size === 1) && sizes.filter((size) => size === 1).length <= 1;
}

/** Places on a small grid, with few lines that cross or slant, and symmetric if they can be. They are the same every time. */
export function untangled(neighbours: number[][], symmetries: Permutation[] = []): Place[] {
  const lines = neighbours.flatMap((others, point) =>
    others.filter((other) => other < point).map((other) => [point, other]),
  );
  const turns = symmetries.filter((symmetry) => isQuarterTurn(symmetry, neighbours.length));
  const drawings = [
    ...turns.slice(0, ROUNDS + 1),
    ...new Array(turns.length > 0 ? 1 : ROUNDS).fill(undefined),
  ].map((quarterTurn, round) => anneal(neighbours, lines, new Random(round), quarterTurn));
  const { places } = drawings.reduce((best, other) => (other.cost < best.cost ? other : best));
  const [top, left] = [0, 1].map((axis) => Math.min(...places.map((place) => place[axis])));
  return places.map(([row, col]) => [row - top, col - left]);
}
