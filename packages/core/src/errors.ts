import { distance } from 'fastest-levenshtein';

/** Something that the user gave us is wrong, and the message says what. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
}

/** A user's game broke its contract while it was being played. */
export class RulesError extends InputError {
  override readonly name: string = 'RulesError';
}

/** Runs `read`, and says where any bad input was. */
export function within<Value>(place: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) error.message = `${place}: ${error.message}`;
    throw error;
  }
}

/** Users' text for a message: short, on one line, with control characters escaped. */
export const quote = (text: string): string =>
  JSON.stringify(text.length > 80 ? `${text.slice(0, 77)}...` : text);

export function unknownName(kind: string, name: string, known: readonly string[]): InputError {
  const typed = name.slice(0, 80).toLowerCase();
  const gap = (option: string): number =>
    typed.length > 2 && option.toLowerCase().includes(typed) ? 1 : distance(typed, option.toLowerCase());
  const nearest = known.toSorted((a, b) => gap(a) - gap(b))[0];
  if (nearest === undefined) return new InputError(`unknown ${kind} ${quote(name)}; there are none`);
  const hint = gap(nearest) <= Math.max(2, nearest.length / 3) ? ` Did you mean "${nearest}"?` : '';
  return new InputError(`unknown ${kind} ${quote(name)}.${hint} Choose from: ${known.join(', ')}`);
}

/** The entry with this name, or an error that suggests the nearest. */
export function lookUp<Value>(kind: string, name: string, entries: Readonly<Record<string, Value>>): Value {
  if (Object.hasOwn(entries, name)) return entries[name];
  throw unknownName(kind, name, Object.keys(entries));
}
