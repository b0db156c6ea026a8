import { identity } from '@x/core';
import { best, type Place, tally } from './field';
import { extent } from './places';
import type { Step } from './traffic';

/** Where each of a list's items lies on a grid. */
export type Fold = (index: number) => Place;

export const rowByRow =
  (width: number, first = 0): Fold =>
  (index) => [Math.floor((index - first) / width), (((index - first) % width) + width) % width];

/** Only the dark squares are counted, as draughts players do. */
const darkSquares =
  (perRow: number, first: number, parity: number): Fold =>
  (index) => {
    const [row, at] = rowByRow(perRow, first)(index);
    return [row, 2 * at + ((row + parity) & 1)];
  };

/**
 * Numberings made for shifting bits, with gaps or wrapped round, in which each direction is still one difference.
 * Walking along the steps unfolds them, if every way to a square agrees.
 */
function unfolded(steps: readonly Step[], modulus: number, isDiagonal: boolean): Fold | undefined {
  const gapOf = ({ from, to }: Step): number => ((to - from + 1.5 * modulus) % modulus) - modulus / 2;
  const gaps = [...tally(steps.map((step) => Math.abs(gapOf(step))))]
    .filter(([, count]) => count > steps.length / 20)
    .map(([gap]) => gap)
    .sort((a, b) => b - a);
  if (gaps.length !== 2) return undefined;
  const directions = isDiagonal
    ? [
        [1, 1],
        [1, -1],
      ]
    : [
        [1, 0],
        [0, 1],
      ];
  const usable = steps.filter((step) => gaps.includes(Math.abs(gapOf(step))));
  const edges = [...new Map(usable.map((step) => [`${step.from} ${step.to}`, step])).values()];
  const at = new Map<number, Place>([[edges[0].from, [0, 0]]]);
  for (let size = 0; size < at.size;) {
    size = at.size;
    for (const edge of edges) {
      const move = directions[gaps.indexOf(Math.abs(gapOf(edge)))].map(
        (part) => part * Math.sign(gapOf(edge)),
      );
      for (const [known, other, sign] of [
        [edge.from, edge.to, 1],
        [edge.to, edge.from, -1],
      ]) {
        const place = at.get(known)?.map((part, axis) => part + sign * move[axis]);
        if (place && String(at.get(other) ?? place) !== String(place)) return undefined;
        if (place) at.set(other, place);
      }
    }
  }
  const sides = [0, 1].map((axis) =>
    extent([...at.values()], axis).reduce((least, most) => most - least + 1),
  );
  if (!isDiagonal && at.size < 0.9 * sides[0] * sides[1]) return undefined;
  const isWhole =
    steps.every(({ from, to }) => at.has(from) && at.has(to)) &&
    new Set([...at.values()].map(String)).size === at.size;
  return isWhole ? (index) => at.get(index) ?? [] : undefined;
}

/** Under the true fold, pieces move in few ways, and not far. */
function regularity(fold: Fold, steps: readonly Step[]): number {
  const ways = new Map<number, number>();
  let [total, distance] = [0, 0];
  for (const { from, to, weight } of steps) {
    const [down, across] = fold(to).map((part, axis) => part - fold(from)[axis]);
    ways.set(4096 * down + across, (ways.get(4096 * down + across) ?? 0) + weight);
    total += weight;
    distance += weight * Math.max(Math.abs(down), Math.abs(across));
  }
  return [...ways.values()].reduce((sum, weight) => sum + weight * weight, 0) / (total * distance);
}

/** The fold of `least` to `most` that best explains the steps, which are between indexes. */
export function foldBySteps(steps: readonly Step[], least: number, most: number): Fold {
  const count = most - least + 1;
  const widths = identity(Math.min(33, count >> 1) + 1).slice(2);
  const firsts = [...new Set([0, least, 1])];
  const merged = new Map<string, Step>();
  for (const step of steps)
    merged.set(`${step.from} ${step.to}`, {
      ...step,
      weight: step.weight + (merged.get(`${step.from} ${step.to}`)?.weight ?? 0),
    });
  const folds = [
    ...firsts.flatMap((first) => widths.map((width) => rowByRow(width, first))),
    ...firsts.flatMap((first) =>
      widths.slice(0, 6).flatMap((width) => [1, 0].map((parity) => darkSquares(width, first, parity))),
    ),
    ...[2 ** 20, count].flatMap((modulus) =>
      [true, false].flatMap((isDiagonal) => unfolded(steps, modulus, isDiagonal) ?? []),
    ),
    rowByRow(most + 1),
  ];
  // Among equals, the plainest.
  return best(
    folds,
    (fold) => regularity(fold, [...merged.values()]) * (1 - folds.indexOf(fold) / 1e5),
  ) as Fold;
}
