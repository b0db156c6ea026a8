import { identity } from '@x/core';
import { contentOf } from '../reading/nearest';
import type { Content, Mark } from '../reading/reading';
import { amountsFor, permutationOf } from './alphabets';
import type { Layers } from './layers';
import { amountOf, type Meaning } from './meaning';

const MAX_CONTENTS = 96;

export interface Contents {
  contents: Content[];
  /** For each content that was observed, its index. */
  indexes: number[];
  /** What the swap makes of each. */
  swapped: number[];
}

function namer({ layers }: Layers): (marks: Mark[]) => string {
  const labels = layers.flatMap(({ field, aspects }) =>
    aspects.map(({ of }) => {
      const last = typeof of === 'string' ? undefined : of.at(-1);
      if (of === 'presence' && aspects.length > 1) return '';
      const depth = typeof of === 'string' ? undefined : of.find((step) => typeof step === 'number');
      return typeof last === 'string'
        ? `${depth === undefined ? '' : `[${depth}].`}${last}`
        : field.name.replace(/.*\./, '') || 'piece';
    }),
  );
  const word = ([aspect, value]: Mark): string => {
    const label = labels[aspect];
    if (typeof value === 'boolean') return value ? label : '';
    return /^-?\d+$/.test(String(value)) && labels.length > 1 ? `${label}=${value}` : String(value);
  };
  return (marks) =>
    marks.map(word).filter(Boolean).join(' ') || (marks.length > 0 ? String(marks[0][1]) : '.');
}

function countContents({ seen }: Layers, name: (marks: Mark[]) => string): Content[] {
  const amounts = seen.marks.map(amountOf);
  const [[aspect, like]] = seen.marks.find((marks) => marks.length > 0) as Mark[];
  // A box that is not yet filled in is not one that holds 0.
  const isBlankApart = amounts.filter((amount) => amount === 0).length > 1;
  const counted = amountsFor([0, ...amounts], MAX_CONTENTS).map((value) => {
    const marks: Mark[] = seen.marks.find(
      (other, id) => amounts[id] === value && (other.length > 0 || !isBlankApart),
    ) ?? [[aspect, typeof like === 'string' ? String(value) : value]];
    return { name: name(marks), marks, owner: null, value };
  });
  return isBlankApart ? [{ name: '.', marks: [], owner: null, value: 0 }, ...counted] : counted;
}

/** Each kind of piece, as a content for each seat. A seat whose piece of that kind was never seen has -1. */
function kindsOf(
  owned: number[],
  owners: Meaning['owners'],
  seats: number,
  images: ReadonlyMap<number, number>,
): number[][] {
  const kinds: number[][] = [];
  for (const id of owned) {
    if (kinds.some((kind) => kind.includes(id))) continue;
    const kind = identity(seats).map(() => -1);
    for (
      let next: number | undefined = id;
      next !== undefined && typeof owners[next] === 'number' && kind[owners[next] as number] < 0;
      next = images.get(next)
    )
      if (!kinds.some((other) => other.includes(next as number))) kind[owners[next] as number] = next;
      else break;
    const gappy = kinds.find((other) => other.every((member, seat) => member < 0 || kind[seat] < 0));
    if (gappy) kind.forEach((member, seat) => member >= 0 && (gappy[seat] = member));
    else kinds.push(kind);
  }
  return kinds;
}

/** A piece that only one seat was seen to move, or that showed only in the mirror, has the owner that the swap gives it. */
function completeOwners(
  { owners }: Meaning,
  images: ReadonlyMap<number, number>,
  seats: number,
): Meaning['owners'] {
  const all = [...owners];
  for (let round = 0; round < seats; round++)
    for (const [from, to] of images) {
      if (typeof all[from] === 'number') all[to] ??= (all[from] + 1) % seats;
      if (typeof all[to] === 'number') all[from] ??= (all[to] + seats - 1) % seats;
    }
  return all;
}

/**
 * The alphabet of the squares: the empty one, what is nobody's, and then each seat's pieces, commonest first.
 * Pieces that move may yet turn into something rare, so each seat then has a spare content too.
 */
export function contentsOf(
  board: Layers,
  meaning: Meaning,
  squares: readonly number[],
  images: ReadonlyMap<number, number> | undefined,
  hasSpares: boolean,
): Contents {
  const { seen } = board;
  const name = namer(board);
  const finish = (contents: Content[], swapped: number[]): Contents => ({
    contents,
    swapped,
    indexes: seen.marks.map((marks) => contentOf(contents, marks)),
  });
  if (meaning.holdsCounts) {
    const contents = countContents(board, name);
    return finish(contents, identity(contents.length));
  }
  const { seats } = seen.samples.game;
  const owners = completeOwners(meaning, images ?? new Map(), seats);
  const counts = seen.counts(squares);
  const isImage = (id: number): boolean =>
    [...(images ?? [])].some(([from, to]) => to === id && counts[from] > 0);
  const size = (id: number): number => Math.abs(amountOf(seen.marks[id]));
  const common = identity(counts.length)
    .filter((id) => id !== meaning.empty && (counts[id] > 0 || isImage(id)))
    .sort((a, b) => counts[b] - counts[a])
    .slice(0, MAX_CONTENTS / 2);
  const isGraded =
    common.length > 2 * seats &&
    common.every((id) => size(id) > 0) &&
    common.some((id) => amountOf(seen.marks[id]) < 0);
  const ids = isGraded ? common.sort((a, b) => size(a) - size(b)) : common;
  const neutral = ids.filter((id) => typeof owners[id] !== 'number');
  const kinds = kindsOf(
    ids.filter((id) => !neutral.includes(id)),
    owners,
    seats,
    images ?? new Map(),
  );
  if (hasSpares && kinds.length > 0) kinds.push(identity(seats).map(() => -1));
  const content = (id: number, owner: number | null): Content =>
    id < 0
      ? { name: '?', marks: [], owner, value: 1, spare: true }
      : { name: name(seen.marks[id]), marks: seen.marks[id], owner, value: isGraded ? size(id) : 1 };
  const contents = [
    { name: '.', marks: seen.marks[meaning.empty] ?? [], owner: null, value: 0 },
    ...[...neutral, ...(hasSpares ? [-1] : [])].map((id) => content(id, null)),
    ...identity(seats).flatMap((seat) => kinds.map((kind) => content(kind[seat], seat))),
  ];
  const first = contents.length - seats * kinds.length;
  const unowned = [
    0,
    ...permutationOf(neutral, images ?? new Map()).map((index) => index + 1),
    ...(hasSpares ? [first - 1] : []),
  ];
  return finish(contents, [
    ...unowned,
    ...identity(seats * kinds.length).map(
      (index) => first + ((index + kinds.length) % (seats * kinds.length)),
    ),
  ]);
}
