import type { Random } from '@x/core';
import type { Genome } from '../genomes';

const MAX_WEIGHT = 1e9;
const DIGITS = 4;

/**
 * Weights that differ by powers of ten need steps in proportion. A small step of fixed size is added, so
 * that a weight can also leave zero or cross it. The first member is `start` itself.
 */
export function weightGenome(
  start: readonly number[],
  declared: readonly number[],
  spread: number,
): Genome<number> {
  const sizes = declared.map(Math.abs).filter((size) => size > 0);
  const nudge = (spread * (sizes.length > 0 ? Math.min(...sizes) : 1)) / 4;

  function mutate(weight: number, random: Random): number {
    const factor = 1 + spread * random.float();
    const moved = (random.float() < 0.5 ? weight * factor : weight / factor) + random.between(-nudge, nudge);
    return Number(Math.max(-MAX_WEIGHT, Math.min(MAX_WEIGHT, moved)).toPrecision(DIGITS));
  }

  return {
    create: (random, member) => start.map((weight) => (member === 0 ? weight : mutate(weight, random))),
    mutate,
  };
}
