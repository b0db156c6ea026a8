import { InputError, type Luck, RulesError } from '@x/core';

/** What `start` and `play` roll their dice with. */
export interface RulesRandom {
  /** A whole number from 0 to `count - 1`. Search knows the exact odds of these. */
  below(count: number): number;
  /** From 0 up to, but not including, 1. Search can only sample these. */
  float(): number;
  /** Shuffles the array in place, and returns it. */
  shuffle<Item>(items: Item[]): Item[];
}

let source: Luck;

/** Its functions need no `this`, and lead to no generator. */
const RANDOM: RulesRandom = {
  below(count) {
    if (Number.isInteger(count) && count >= 1 && count <= 2 ** 32) return count > 1 ? source.below(count) : 0;
    throw new RulesError(`random.below(${count}) has no answer: it takes a whole number from 1 to 2^32`);
  },
  float: () => source.float(),
  shuffle(items) {
    if (!(items?.length >= 0)) throw new RulesError('random.shuffle takes an array');
    for (let last = items.length - 1; last > 0; last--) {
      const other = source.below(last + 1);
      [items[last], items[other]] = [items[other], items[last]];
    }
    return items;
  },
};

/** Valid until the next call. */
export function randomOf(luck: Luck | undefined): RulesRandom {
  if (!luck) throw new InputError('this game has chance, so `start` and `play` need luck, such as a Random');
  source = luck;
  return RANDOM;
}
