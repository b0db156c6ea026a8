import { InputError, quote } from '@x/core';
import type { Entry } from './record';

/** A line that `match --record` wrote, or else nothing. */
export function readOwnRecord(line: string): Entry | undefined {
  let json;
  try {
    json = JSON.parse(line);
  } catch {
    throw new InputError(`${quote(line)} is not valid JSON`);
  }
  if (!Array.isArray(json?.moves) || !('result' in json) || !('players' in json)) return undefined;
  const { position, moves, result, forfeit: reason } = json;
  if (![...moves, position ?? '', reason ?? ''].every((text) => typeof text === 'string'))
    throw new InputError("a record's moves, position and forfeit are text");
  if (!reason) return { position, moves };
  if (result !== 1 && result !== -1) throw new InputError('the result of a forfeited game is 1 or -1');
  return { position, moves, forfeit: { result, reason } };
}
