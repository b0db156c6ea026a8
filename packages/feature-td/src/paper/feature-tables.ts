import { type Evaluator, InputError, type Position } from '@x/core';

export type FeatureValue = number | string;

/** Anything that can be said of a position. Positions with the same value share a utility. */
export type Feature = (position: Position) => FeatureValue;

/** For each feature, the utility of each value seen so far. */
export type TableEntries = [value: FeatureValue, utility: number][][];

/** The paper's evaluation function: a table for each feature, which grows as values are rewarded. */
export class FeatureTables implements Evaluator {
  private readonly tables: Map<FeatureValue, number>[];

  constructor(
    private readonly features: readonly Feature[],
    private readonly defaultUtility: number = 0,
    entries?: TableEntries,
  ) {
    if (
      !Array.isArray(features) ||
      features.length === 0 ||
      !features.every((feature) => typeof feature === 'function')
    ) {
      throw new InputError('features must be a list of one or more functions of a position');
    }
    if (entries && entries.length !== features.length) {
      throw new InputError(
        `there are tables for ${entries.length} features, but ${features.length} features were given`,
      );
    }
    this.tables = features.map((_, index) => new Map(entries?.[index]));
  }

  /** How many values have a utility of their own. */
  get size(): number {
    return this.tables.reduce((sum, table) => sum + table.size, 0);
  }

  /** The mean utility of the position's feature values. The first player wants it high. */
  evaluate(position: Position): number {
    const { features, tables } = this;
    let sum = 0;
    for (let index = 0; index < features.length; index++)
      sum += tables[index].get(features[index](position)) ?? this.defaultUtility;
    return sum / features.length;
  }

  describe(position: Position): FeatureValue[] {
    return this.features.map((feature, index) => {
      const value = feature(position);
      if (typeof value === 'string' || Number.isFinite(value)) return value;
      throw new InputError(`feature ${index + 1} must give a number or text, but it gave ${String(value)}`);
    });
  }

  /** Adds `amount` to the utility of each value of a described position. */
  reward(values: readonly FeatureValue[], amount: number): void {
    values.forEach((value, index) =>
      this.tables[index].set(value, (this.tables[index].get(value) ?? this.defaultUtility) + amount),
    );
  }

  entries(): TableEntries {
    return this.tables.map((table) => [...table]);
  }
}
