import { InputError } from '@x/core';
import { lineOfBrokenCall } from '@x/games/internal';

const MAX_MOVES_SHOWN = 40;

const LINE_KEY = 'evoplay line of play';

/** What to evaluate on a thread that has called `offerLineOfPlay`. */
export const LINE_OF_PLAY = `globalThis[Symbol.for('${LINE_KEY}')]?.()`;

export const offerLineOfPlay = (): void =>
  void Reflect.set(globalThis, Symbol.for(LINE_KEY), lineOfBrokenCall);

function whereText(line: readonly string[] | undefined): string {
  if (!line) return '';
  if (line.length === 0) return '. It does so before any move';
  const skipped = line.length > MAX_MOVES_SHOWN ? `${line.length - MAX_MOVES_SHOWN} moves and then ` : '';
  return `. The line of play is ${skipped}${line.slice(-MAX_MOVES_SHOWN).join(' ')}`;
}

/** A call of a user's function that had to be broken off. Its `cause` is the message without the line of play. */
export class HangError extends InputError {
  constructor(
    cause: string,
    /** Known if the call was one of a game's rules. */
    readonly line = lineOfBrokenCall(),
  ) {
    super(cause + whereText(line), { cause });
  }
}
