import { InputError, type Random, readSettings, setting } from '@x/core';
import { checkNames, firstLength, readBounds } from '@x/core/internal';

/** What the algorithm needs to know of a kind of candidate, which is a list of genes. Genes are JSON values. */
export interface Genome<Gene> {
  /** The first population's member of this number. */
  create(random: Random, member: number): Gene[];
  /** A new value for a gene. It must not change the old one. */
  mutate(gene: Gene, random: Random, index: number): Gene;
  /** Makes a child valid again after crossover and mutation. It may change the list that it is given. */
  repair?(genes: Gene[], random: Random): Gene[];
  /** A candidate for the caller to keep or change. By default, arrays and plain objects are copied in depth. */
  copy?(genes: readonly Gene[]): Gene[];
}

const MAX_LENGTH = 1_000_000;
const LENGTH = setting.integer(0, 1, MAX_LENGTH, 'Genes in a candidate');
const REALS = {
  length: LENGTH,
  step: setting.real(0.2, 0, 1, 'The largest mutation, as a share of the range'),
};

/** Lists of `length` symbols, any of which may stand anywhere. */
export function sequences<Gene>(symbols: readonly Gene[], length: number): Genome<Gene> {
  readSettings('genome', { length: LENGTH }, { length: length ?? null });
  if (new Set(symbols).size < 2) throw new InputError('a sequence needs two or more different symbols');
  const draw = (random: Random): Gene => symbols[random.below(symbols.length)];
  return {
    create: (random) => Array.from({ length }, () => draw(random)),
    mutate(gene, random) {
      for (;;) {
        const other = draw(random);
        if (other !== gene) return other;
      }
    },
    // The symbols are the caller's own, and may be told apart by identity.
    copy: (genes) => genes.slice(),
  };
}

export const bitStrings = (length: number): Genome<0 | 1> => sequences([0, 1], length);

export function realVectors(options: {
  /** Bounds in a list stand in for it. */
  length?: number;
  lower?: number | ArrayLike<number>;
  /** Equal bounds fix a gene. */
  upper?: number | ArrayLike<number>;
  step?: number;
}): Genome<number> {
  checkNames('genome setting', options, ['length', 'lower', 'upper', 'step']);
  const { lower: least = -1, upper: most = 1, length: given = firstLength(least, most) } = options;
  const { length, step } = readSettings('genome', REALS, { step: options.step, length: given ?? null });
  const { lower, upper } = readBounds('genome', { lower: least, upper: most, dimensions: length });
  return {
    create: (random) => lower.map((bound, index) => random.between(bound, upper[index])),
    mutate(gene, random, index) {
      // Most steps are far below the largest, so that one setting both explores and polishes.
      const change = (step * (upper[index] - lower[index]) * random.between(-1, 1)) / (1 << random.below(12));
      return Math.min(upper[index], Math.max(lower[index], gene + change));
    },
    copy: (genes) => genes.slice(),
  };
}

function copyData<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyData) as Value;
  if (ArrayBuffer.isView(value)) return structuredClone(value);
  if (Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, copyData(part)])) as Value;
}

/** A candidate that shares nothing with the population. */
export const copyGenes = <Gene>(genome: Genome<Gene>, genes: readonly Gene[]): Gene[] =>
  genome.copy?.(genes) ?? genes.map(copyData);
