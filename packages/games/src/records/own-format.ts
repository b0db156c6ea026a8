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
  const { position, moves, result, rolls, forfeit: reason } = json;
  if (![...moves, position ?? '', reason ?? ''].every((text) => typeof text === 'string'))
    throw new InputError("a record's moves, position and forfeit are text");
  const isList = (list: unknown): boolean => Array.isArray(list) && list.every(Number.isFinite);
  if (
    rolls !== undefined &&
    !(Array.isArray(rolls) && rolls.length === moves.length + 1 && rolls.every(isList))
  )
    throw new InputError("a record's rolls are lists of numbers: one for the start, and one for each move");
  const entry = { position, moves, ...(rolls && { rolls }) };
  if (!reason) return entry;
  if (result !== 1 && result !== -1) throw new InputError('the result of a forfeited game is 1 or -1');
  return { ...entry, forfeit: { result, reason } };
}
