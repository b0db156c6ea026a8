import { identity, type Permutation } from '@x/core';
import type { Place } from './field';
import type { Step } from './traffic';

/** An edge counts if it is used this much, next to the busiest at its ends. */
const USED = 0.15;
const MAX_DEGREE = 6.5;
const SIGHTINGS_AN_EDGE = 4;
const MAX_AUTOMORPHISMS = 48;
const MAX_TRIES = 100_000;

/** Each square's neighbours, if pieces step along few enough lines for all of them to have been seen. */
export function neighboursOf(steps: readonly Step[], count: number): number[][] | undefined {
  const weights = identity(count).map(() => new Map<number, number>());
  for (const { from, to, weight } of steps) {
    weights[from].set(to, (weights[from].get(to) ?? 0) + weight);
    weights[to].set(from, (weights[to].get(from) ?? 0) + weight);
  }
  const busiest = weights.map((edges) => Math.max(...edges.values()));
  const neighbours = weights.map((edges, square) =>
    [...edges]
      .flatMap(([other, weight]) =>
        weight >= USED * Math.min(busiest[square], busiest[other]) ? [other] : [],
      )
      .sort((a, b) => a - b),
  );
  const [ends, squares] = [neighbours.flat().length, neighbours.filter(({ length }) => length > 0).length];
  return ends <= MAX_DEGREE * squares && steps.length >= (SIGHTINGS_AN_EDGE * ends) / 2
    ? neighbours
    : undefined;
}

/** Whether a step that is possible somewhere is possible nearly everywhere that it fits, as on a grid. */
export function isLattice(
  neighbours: readonly number[][],
  steps: readonly Step[],
  at: readonly (Place | null)[],
  least: number,
): boolean {
  const squareAt = new Map(
    at.flatMap((place, square) => (place && neighbours[square].length > 0 ? [[String(place), square]] : [])),
  );
  const wayOf = (from: number, to: number): number[] =>
    (at[to] ?? [99, 99]).map((part, axis) => part - (at[from]?.[axis] ?? 0));
  const edges = neighbours.flatMap((others, square) => others.map((other) => wayOf(square, other)));
  const ways = new Map(edges.map((way) => [String(way), way]));
  const usual = steps.map(({ weight }) => weight).sort((a, b) => a - b)[Math.floor(0.75 * steps.length)];
  const walked = new Set(
    steps.flatMap(({ from, to, weight }) => (weight >= usual / 3 ? [`${from} ${to}`, `${to} ${from}`] : [])),
  );
  const isShortOrSlide = (way: number[]): boolean =>
    Math.max(...way.map(Math.abs)) <= 2 || ways.has(String(way.map((part) => part - Math.sign(part))));
  const fills = new Map(
    [...ways].map(([key, way]) => {
      const fitting = [...squareAt.values()].flatMap((from) => {
        const to = squareAt.get(String(at[from]?.map((part, axis) => part + way[axis])));
        return to === undefined ? [] : [Number(walked.has(`${from} ${to}`))];
      });
      return [key, isShortOrSlide(way) ? fitting.reduce((a, b) => a + b, 0) / (fitting.length || 1) : -1];
    }),
  );
  return edges.reduce((sum, way) => sum + (fills.get(String(way)) ?? 0), 0) >= least * edges.length;
}

/** The rearrangements that keep neighbours together, the identity first. Squares with no neighbours stay put. */
export function automorphisms(neighbours: readonly number[][]): Permutation[] {
  const order: number[] = [];
  for (const root of identity(neighbours.length).filter((square) => neighbours[square].length > 0)) {
    for (let next = order.includes(root) ? Infinity : order.push(root) - 1; next < order.length; next++)
      order.push(...neighbours[order[next]].filter((square) => !order.includes(square)));
  }
  const [found, image, used] = [[] as Permutation[], identity(neighbours.length), new Set<number>()];
  let tries = 0;
  function extend(depth: number): void {
    if (depth === order.length) return void found.push([...image]);
    const square = order[depth];
    const placed = neighbours[square].filter((other) => order.indexOf(other) < depth);
    for (const to of placed.length > 0 ? neighbours[image[placed[0]]] : order) {
      if (found.length >= MAX_AUTOMORPHISMS || ++tries > MAX_TRIES) return;
      const fits =
        neighbours[to].length === neighbours[square].length &&
        placed.every((other) => neighbours[to].includes(image[other]));
      if (used.has(to) || !fits) continue;
      used.add((image[square] = to));
      extend(depth + 1);
      used.delete(to);
    }
  }
  extend(0);
  return [identity(neighbours.length), ...found.filter((to) => to.some((other, square) => other !== square))];
}
