import { InputError } from './errors';
import type { Luck } from './general-game';

/** The same luck, which adds each of its answers to `rolls`. */
export function notedLuck(luck: Luck, rolls: number[]): Luck {
  const note = (roll: number): number => rolls[rolls.push(roll) - 1];
  return { below: (count) => note(luck.below(count)), float: () => note(luck.float()) };
}

/** Calls `use` with luck that gives back recorded rolls, and refuses a record that does not fit the rules. */
export function withRolls<Value>(rolls: readonly number[], use: (luck: Luck) => Value): Value {
  let used = 0;
  function next(fits: (roll: number) => boolean, call: string): number {
    if (used === rolls.length)
      throw new InputError(`the rules call ${call}, and the record has no roll for it`);
    if (!fits(rolls[used])) throw new InputError(`${call} cannot give the recorded roll ${rolls[used]}`);
    return rolls[used++];
  }
  const value = use({
    below: (count) =>
      next((roll) => Number.isInteger(roll) && roll >= 0 && roll < count, `random.below(${count})`),
    float: () => next((roll) => roll >= 0 && roll < 1, 'random.float()'),
  });
  if (used < rolls.length)
    throw new InputError(`the record has ${rolls.length} rolls here, and the rules use ${used}`);
  return value;
}
