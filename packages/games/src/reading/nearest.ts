import type { Content, Leaf, Mark } from './reading';

const isUpper = (text: string): boolean => text !== text.toLowerCase();

/** From 0 to 1. */
function likeness(a: Leaf, b: Leaf): number {
  if (a === b) return 1;
  if (typeof a === 'number' && typeof b === 'number')
    return Math.sign(a) === Math.sign(b) ? 0.2 + 0.5 / (1 + Math.abs(a - b)) : 0;
  if (typeof a !== 'string' || typeof b !== 'string') return 0;
  const [x, y] = [a.toLowerCase(), b.toLowerCase()];
  if (x === y) return 0.6;
  return (x[0] === y[0] ? 0.4 : 0) + (isUpper(a) === isUpper(b) ? 0.1 : 0);
}

function similarity(marks: Mark[], others: Mark[]): number {
  const unused = [...others];
  let sum = 0;
  for (const [aspect, value] of marks) {
    const scores = unused.map((other) => (other[0] === aspect ? likeness(value, other[1]) : 0));
    const best = Math.max(0, ...scores);
    if (best > 0) unused.splice(scores.indexOf(best), 1);
    sum += best;
  }
  return sum - 0.05 * unused.length;
}

/** The contents that are most like these marks, the empty square aside. */
export function likestContents(contents: readonly Content[], marks: Mark[]): number[] {
  const scores = contents.map((content, index) =>
    index === 0 || content.spare ? -Infinity : similarity(marks, content.marks),
  );
  const best = Math.max(...scores);
  return scores.flatMap((score, index) => (score === best && index > 0 ? [index] : []));
}

/**
 * What a square with these marks reads as. Something that was never seen is never taken for an empty square:
 * it reads as the spare content of the owner whose pieces it is like, or else as what it is most like.
 */
export function contentOf(contents: readonly Content[], marks: Mark[]): number {
  const text = JSON.stringify(marks);
  const known = contents.findIndex((content) => !content.spare && JSON.stringify(content.marks) === text);
  if (known >= 0 || marks.length === 0) return Math.max(known, 0);
  const likest = likestContents(contents, marks);
  const owners = new Set(likest.map((index) => contents[index].owner));
  const owner = owners.size === 1 ? [...owners][0] : null;
  const spare = contents.findIndex((content) => content.spare && content.owner === owner);
  return spare >= 0 ? spare : (likest[0] ?? 0);
}

/** The index of a counter's value, or of the nearest number. Anything else reads as the first. */
export function nearestValue(values: readonly Leaf[], value: Leaf): number {
  const known = values.indexOf(value);
  if (known >= 0 || value === null || Number.isNaN(Number(value))) return Math.max(known, 0);
  const gaps = values.map((other) =>
    typeof other === 'number' ? Math.abs(other - Number(value)) : Infinity,
  );
  return gaps.indexOf(Math.min(...gaps));
}
