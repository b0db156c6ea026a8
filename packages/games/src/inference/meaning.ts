import { identity } from '@x/core';
import { likestContents } from '../reading/nearest';
import type { Mark } from '../reading/reading';
import { best } from './field';
import { type Observation, ownerOf } from './observation';

const MIN_COUNTS = 4;

/** What the contents of the squares are to the seats. */
export interface Meaning {
  /** -1 where no square is ever empty. */
  empty: number;
  /** Undefined for a content that was first read later, in a mirror image. */
  owners: (number | null | undefined)[];
  holdsCounts: boolean;
}

export const amountOf = (marks: Mark[]): number =>
  marks.length === 0
    ? 0
    : marks.length === 1 && typeof marks[0][1] !== 'boolean' && marks[0][1] !== ' '
      ? Number(marks[0][1])
      : NaN;

const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

/** The owner that each value of one aspect stands for, if some aspect is the owner's name. */
function ownersByMark(
  marks: readonly Mark[][],
  arrivals: readonly number[][],
): Map<string, number> | undefined {
  const totals = new Map<string, { aspect: number; bySeat: number[] }>();
  marks.forEach((content, id) => {
    for (const mark of content) {
      const earlier = totals.get(String(mark))?.bySeat;
      totals.set(String(mark), {
        aspect: mark[0],
        bySeat: arrivals[id].map((count, seat) => count + (earlier?.[seat] ?? 0)),
      });
    }
  });
  const aspects = [...new Set([...totals.values()].map(({ aspect }) => aspect))].map((wanted) =>
    [...totals].filter(([, { aspect }]) => aspect === wanted),
  );
  const naming = aspects.filter(
    (values) => values.length > 1 && values.every(([, { bySeat }]) => ownerOf(bySeat) !== null),
  );
  const chosen = best(naming, (values) => sum(values.map(([, { bySeat }]) => Math.max(...bySeat))));
  return chosen && new Map(chosen.map(([mark, { bySeat }]) => [mark, ownerOf(bySeat) as number]));
}

export function meaningOf(seen: Observation): Meaning {
  const { marks, samples } = seen;
  const [arrivals, ids] = [seen.arrivals(), identity(marks.length)];
  const changing = [...new Set(samples.steps.flatMap((step) => seen.changes(step)))];
  const counts = seen.counts(changing);
  const amounts = marks.map(amountOf);
  const filled = arrivals.filter((_, id) => amounts[id] !== 0);
  const ownedShare = sum(filled.filter((bySeat) => ownerOf(bySeat) !== null).flat()) / sum(filled.flat());
  const isSolo = samples.game.seats === 1;
  if (amounts.every((amount) => amount >= 0) && marks.length >= MIN_COUNTS && (isSolo || ownedShare < 0.5))
    return {
      empty:
        best(
          ids.filter((id) => amounts[id] === 0),
          (id) => -marks[id].length,
        ) ?? -1,
      owners: ids.map(() => null),
      holdsCounts: true,
    };

  const owners = arrivals.map(ownerOf);
  const blanks = ids.filter((id) => counts[id] > 0 && (owners[id] === null || marks[id].length === 0));
  const isNothing = (id: number): boolean =>
    marks[id].length === 1 && [false, 0].includes(marks[id][0][1] as 0);
  const empty =
    blanks.find((id) => marks[id].length === 0) ??
    blanks.find(isNothing) ??
    best(blanks, (id) => counts[id]) ??
    -1;
  if (empty >= 0) owners[empty] = null;
  const byMark = ownersByMark(marks, arrivals);
  for (const id of byMark && seen.sources[0].aspects.length > 1 ? ids : [])
    if (id !== empty)
      owners[id] =
        marks[id].map((mark) => byMark?.get(String(mark))).find((owner) => owner !== undefined) ?? owners[id];
  // A piece that never moved belongs with those that it is like, where they agree.
  const known = ids.filter((id) => owners[id] !== null);
  const contents = [[], ...known.map((id) => marks[id])].map((content) => ({
    name: '',
    marks: content,
    owner: null,
    value: 0,
  }));
  for (const id of ids.filter(
    (other) => other !== empty && owners[other] === null && sum(arrivals[other]) === 0,
  )) {
    const name = String(marks[id][0]?.[1]);
    const byCase = known.filter(
      (other) => /^[a-z]$/i.test(name) && /[A-Z]/.test(name) === /[A-Z]/.test(String(marks[other][0]?.[1])),
    );
    const like =
      marks[id].length > 1 ? likestContents(contents, marks[id]).map((index) => known[index - 1]) : byCase;
    const seats = new Set(like.map((other) => owners[other]));
    if (seats.size === 1 && like.length > Number(marks[id].length === 1)) owners[id] = [...seats][0];
  }
  return { empty, owners, holdsCounts: false };
}
