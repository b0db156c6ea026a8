import { InputError, unknownName } from '@x/core';

/** Refuses an option that is not one of these. */
export function checkNames(kind: string, options: object | undefined, known: readonly string[]): void {
  for (const key of Object.keys(options ?? {})) if (!known.includes(key)) throw unknownName(kind, key, known);
}

/** A saved run would overrule the settings given with it, so any that differ are refused. */
export function checkSameSettings(subject: string, given: object, saved: object): void {
  const [ours, theirs] = [given, saved] as Record<string, unknown>[];
  for (const key of Object.keys({ ...given, ...saved })) {
    const [now, then] = [ours[key], theirs[key]].map((value) => JSON.stringify(value) ?? 'unset');
    if (now !== then)
      throw new InputError(
        `${subject}: ${key} is ${now.slice(0, 80)}, but was ${then.slice(0, 80)} in the run to resume`,
      );
  }
}
