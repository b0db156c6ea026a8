import { digestOf } from './hash-json';
import { LeafMemo } from './leaf-memo';
import { getter, replaced, valueAt } from './paths';
import type { MoveNumbering, Path } from './reading';

export const tableSizeOf = (numbering: MoveNumbering): number =>
  'parts' in numbering
    ? numbering.parts.reduce((size, { values }) => size * values.length, 1)
    : numbering.digests.length;

export const moveDigest = (move: unknown, bulky: readonly Path[]): number =>
  digestOf(
    bulky.reduce(
      (rest, path) =>
        valueAt(rest, path) === undefined ? rest : replaced(rest, path as string[], undefined),
      move,
    ),
  );

/** A move's place in the table, or -1. */
export function tableLookup(numbering: MoveNumbering): (move: unknown) => number {
  if ('digests' in numbering) {
    const places = new Map(numbering.digests.map((digest, place) => [digest, place]));
    return (move) => places.get(moveDigest(move, numbering.bulky)) ?? -1;
  }
  const parts = numbering.parts.map(({ path, values }) => ({
    part: getter(path),
    radix: values.length,
    // One more than the digit, so that a value with none has 0.
    counts: new LeafMemo((value) => values.indexOf(value) + 1),
  }));
  return (move) => {
    let place = 0;
    for (let index = 0; index < parts.length; index++) {
      const { part, radix, counts } = parts[index];
      const digit = counts.of(part(move)) - 1;
      if (digit < 0) return -1;
      place = place * radix + digit;
    }
    return place;
  };
}

function areRisingBelow(moves: readonly unknown[], limit: number): boolean {
  let last = -1;
  for (let index = 0; index < moves.length; index++) {
    const move = moves[index];
    if (typeof move !== 'number' || (move | 0) !== move || move <= last) return false;
    last = move;
  }
  return last < limit;
}

/**
 * Numbers the moves of one position. Two that would share a number do not: the later takes a spare one.
 * `write` may only leave fields out, so a move's parts can be read without it.
 */
export function moveNumberer(
  numbering: MoveNumbering,
  write: (move: unknown) => unknown = (move) => move,
): (moves: readonly unknown[]) => number[] {
  const [size, placeOf] = [tableSizeOf(numbering), tableLookup(numbering)];
  const bulky = 'bulky' in numbering ? numbering.bulky : [];
  const taken = new Uint8Array(size + numbering.spare);
  const isOwnNumber =
    'parts' in numbering &&
    numbering.parts.length === 1 &&
    numbering.parts[0].path.length === 0 &&
    numbering.parts[0].values.every((value, place) => value === place);
  const placeOfMove = 'parts' in numbering ? placeOf : (move: unknown) => placeOf(write(move));
  return (moves) => {
    if (isOwnNumber && areRisingBelow(moves, size)) return moves as number[];
    const numbers = moves.map(placeOfMove);
    if (areRisingBelow(numbers, size)) return numbers;
    for (let index = 0; index < moves.length; index++) {
      if (numbers[index] < 0 || taken[numbers[index]]) {
        let slot = moveDigest(write(moves[index]), bulky) % numbering.spare;
        while (taken[size + slot]) slot = (slot + 1) % numbering.spare;
        numbers[index] = size + slot;
      }
      taken[numbers[index]] = 1;
    }
    for (let index = 0; index < numbers.length; index++) taken[numbers[index]] = 0;
    return numbers;
  };
}
