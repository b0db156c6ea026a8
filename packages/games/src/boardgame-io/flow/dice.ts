import type { Chance } from './types';

/** boardgame.io's `random`, drawing from whatever `chance` gives at the time. Dice keep their exact odds. */
export function diceOver(chance: () => Chance): object {
  const roll = (sides: number): number => chance().below(sides) + 1;
  const Die = (sides = 6, count?: number): number | number[] =>
    count === undefined ? roll(sides) : Array.from({ length: count }, () => roll(sides));
  return {
    ...Object.fromEntries(
      [4, 6, 8, 10, 12, 20].map((sides) => [`D${sides}`, (count?: number) => Die(sides, count)]),
    ),
    Die,
    Number: () => chance().float(),
    Shuffle(deck: unknown[]) {
      const shuffled = [...deck];
      chance().shuffle(shuffled);
      return shuffled;
    },
  };
}
