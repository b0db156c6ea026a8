import { identity } from '@x/core';
import type { Arm, Results } from '@x/experiments/internal/node';
import { NEAT_SETTINGS } from '@x/neat';

export const SOURCE_GAME = 'check:size=4,moves=6';
export const TARGET_GAME = 'check:size=12,moves=12,reach=3';

export const SIZES = {
  full: {
    seeds: 20,
    generations: 1000,
    sourceGenerations: 1000,
    population: 200,
    sources: 5,
    seedsForSource: 8,
  },
  quick: { seeds: 3, generations: 20, sourceGenerations: 20, population: 100, sources: 2, seedsForSource: 2 },
};
export type Size = (typeof SIZES)['full'];

export const ARM = {
  first: 'first generation',
  source: 'source',
  fresh: 'fresh',
  paper: 'transfer from one source',
  transfer: 'transfer',
  wideSource: 'source, wide set',
  wideFresh: 'fresh, wide set',
  wideTransfer: 'transfer, wide set',
  sigmoid: 'fresh, sigmoid only',
  gaussian: 'fresh, Gaussian only',
  narrowSource: 'source, one species',
  narrow: 'transfer of one species',
  champion: 'transfer of the champion',
};

/** The arm that starts every run from this one source population. The first is the paper's design. */
export const fixedSourceArm = (source: number): string =>
  source === 0 ? ARM.paper : `transfer from source ${source + 1}`;

/** Close together early, where the curves are steep. */
function checkpointsTo(end: number): number[] {
  const early = [1, 2, 3, 5, 7, 10, 15, 20, 30, 40, 50, 75];
  return [...early, ...identity(39).map((step) => 100 + 50 * step)].filter((mark) => mark < end).concat(end);
}

/** Every arm has the method's default settings, which were chosen on fresh runs, but for the one that it varies. */
export function listArms({ generations, sourceGenerations, sources, seedsForSource }: Size): Arm[] {
  const lasting = (steps: number): Arm => ({ budget: { steps }, checkpoints: checkpointsTo(steps) });
  const source = { game: SOURCE_GAME, ...lasting(sourceGenerations) };
  const target = { game: TARGET_GAME, ...lasting(generations) };
  const wide = { activations: 'wide' };
  return [
    { name: ARM.first, game: SOURCE_GAME, seeds: 1, ...lasting(1) },
    { name: ARM.source, ...source },
    { name: ARM.fresh, game: TARGET_GAME, ...lasting(2 * generations) },
    { name: ARM.transfer, ...target, from: ARM.source },
    ...identity(sources).map((fromSeed) => ({
      name: fixedSourceArm(fromSeed),
      ...target,
      from: ARM.source,
      fromSeed,
      ...(fromSeed > 0 && { seeds: seedsForSource }),
    })),
    { name: ARM.wideSource, ...source, settings: wide },
    { name: ARM.wideFresh, ...target, settings: wide },
    { name: ARM.wideTransfer, ...target, from: ARM.wideSource, settings: wide },
    { name: ARM.sigmoid, ...target, settings: { activations: 'sigmoid' } },
    { name: ARM.gaussian, ...target, settings: { activations: 'gaussian' } },
    { name: ARM.narrowSource, ...source, settings: { species: 1 } },
    {
      name: ARM.narrow,
      ...target,
      from: ARM.narrowSource,
      settings: { species: NEAT_SETTINGS.species.initial },
    },
    { name: ARM.champion, ...target, from: ARM.source, settings: { keep: 1 } },
  ];
}

/** One trial of an arm. */
export interface History {
  /** The best score at a checkpoint. */
  at(generation: number): number;
  /** The best score, averaged over the generations that all the target's arms have. */
  mean: number;
  /** Generations to a perfect player, and those of its source added. Infinite if it found none. */
  solvedAfter: number;
  total: number;
}

/** Each arm's trials, in the order of their seeds. */
export function historiesOf({ rows }: Results, size: Size): (arm: string) => History[] {
  const arms = listArms(size);
  const rowsOf = (arm: string, seed: number): Results['rows'] =>
    rows.filter((row) => row.arm === arm && row.seed === seed);
  return (name) => {
    const { from, fromSeed, seeds = size.seeds } = arms.find((arm) => arm.name === name) as Arm;
    return identity(seeds).map((seed) => {
      const own = rowsOf(name, seed);
      const shared = own.filter(({ checkpoint }) => checkpoint <= size.generations);
      const area = shared
        .slice(1)
        .reduce(
          (sum, row, before) =>
            sum + ((row.score + shared[before].score) / 2) * (row.checkpoint - shared[before].checkpoint),
          0,
        );
      const solvedAfter = own.find(({ score }) => score === 1)?.steps ?? Infinity;
      return {
        at: (generation) => own.find(({ checkpoint }) => checkpoint === generation)?.score ?? NaN,
        mean: area / (size.generations - 1),
        solvedAfter,
        total: solvedAfter + (from ? (rowsOf(from, fromSeed ?? seed).at(-1)?.steps ?? 0) : 0),
      };
    });
  };
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b || 0);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export const generationsText = (count: number): string =>
  count === Infinity ? 'never' : String(Math.round(count));
export const pText = (p: number): string =>
  p < 1e-15 ? 'p < 1e-15' : `p = ${p < 0.001 ? p.toExponential(0) : p.toPrecision(2)}`;
