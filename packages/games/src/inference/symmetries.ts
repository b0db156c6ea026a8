import { identity, type Permutation } from '@x/core';
import { type Geometry, rearrangements } from './geometry';
import type { Claim, Mirror } from './mirror';
import type { Observation } from './observation';
import type { Work } from './work';

const BUDGET_OF_A_CLAIM = 16_000;
/** Where there are few moves in all, a game tries every one of them many times. */
const ENOUGH = { manyMoves: { endings: 6, plies: 120 }, fewMoves: { endings: 3, plies: 50 } };
const FEW_MOVES = 8;
/** Where stones go anywhere, only how games end tells a true mirror from a false one. */
const LEAST = { endings: 2, plies: 24 };
/** A start that the rules never give may hide what is rare, such as castling, so it takes more proof. */
const ENDINGS_FOR_A_MADE_UP_START = 6;
const MAX_SYMMETRIES = 16;

export const compose = (first: Permutation, second: Permutation): number[] =>
  first.map((index) => second[index]);

/** Everything that the generators make together, the identity first. Only the first `length` places tell two apart. */
export function groupOf(
  generators: readonly Permutation[],
  size: number,
  length: number = size,
): Permutation[] {
  const group = new Map<string, Permutation>([[String(identity(length)), identity(size)]]);
  for (const member of group.values()) {
    for (const next of group.size > 4 * MAX_SYMMETRIES
      ? []
      : generators.map((generator) => compose(member, generator)))
      if (!group.has(String(next.slice(0, length)))) group.set(String(next.slice(0, length)), next);
  }
  return [...group.values()];
}

/** Puts claims to the rules, and remembers their answers. */
export class Referee {
  private readonly answers = new Map<string, Claim | undefined>();
  /** The first frames of the games that ended, shortest first, and then of the others. */
  private readonly firsts: number[];
  private readonly endings: number;
  private readonly enough: { endings: number; plies: number };

  constructor(
    private readonly seen: Observation,
    private readonly mirror: Mirror,
    private readonly isPlacement: boolean,
    private readonly work: Work,
  ) {
    const { games, frames, game } = seen.samples;
    const isNarrow = !game.hasChance && new Set(frames.flatMap(({ digests }) => digests)).size <= FEW_MOVES;
    this.enough = isNarrow ? ENOUGH.fewMoves : ENOUGH.manyMoves;
    const ordered = games.toSorted(
      (a, b) => Number(!a.at(-1)?.scores) - Number(!b.at(-1)?.scores) || a.length - b.length,
    );
    // Short games are cheap, but long ones show more.
    const mixed =
      ordered.length > 4 * this.enough.endings ? ordered.filter((_, index) => index % 4 === 0) : ordered;
    this.firsts = mixed.map(([start]) => frames.indexOf(start));
    this.endings = games.filter((played) => played.at(-1)?.scores).length;
  }

  test(squares: Permutation, shift: 0 | 1): Claim | undefined {
    const key = `${shift} ${squares}`;
    if (!this.answers.has(key))
      this.answers.set(key, this.follow({ squares, shift, contents: new Map(), images: [] }));
    return this.answers.get(key);
  }

  private follow(claim: Claim): Claim | undefined {
    if (this.seen.samples.frames[0].cost * LEAST.plies > BUDGET_OF_A_CLAIM) return undefined;
    const work = this.work.part(BUDGET_OF_A_CLAIM);
    const isMadeUp = this.endings >= ENDINGS_FOR_A_MADE_UP_START || this.seen.samples.game.hasChance;
    let ended = 0;
    for (const first of this.firsts) {
      // With chance, finding each mirrored roll is dear, and the ends of games say little.
      const isLong =
        this.seen.samples.game.hasChance &&
        !this.isPlacement &&
        !claim.shift &&
        ended > 0 &&
        claim.images.length >= this.enough.plies;
      if (
        work.isSpent ||
        isLong ||
        (ended >= this.enough.endings && claim.images.length >= this.enough.plies)
      )
        break;
      const outcome = this.mirror.follow(claim, first, work, isMadeUp);
      if (outcome === 'differs') return undefined;
      ended += Number(outcome === 'ended');
    }
    const { length } = claim.images;
    return (length >= LEAST.plies || ended >= this.enough.endings) &&
      (!this.isPlacement || ended >= Math.min(LEAST.endings, this.endings))
      ? claim
      : undefined;
  }
}

/** Claims whose rearrangements together make all the symmetries that the rules respect. */
export function findGenerators(
  geometry: Geometry,
  referee: Referee,
  accept: (claim: Claim) => boolean,
): Claim[] {
  const size = geometry.at.length;
  const [claims, refused] = [[] as Claim[], [] as Permutation[]];
  const order = (squares: Permutation): number => groupOf([squares], size).length;
  // A quarter turn proves three symmetries at once.
  for (const squares of rearrangements(geometry).sort((a, b) => order(b) - order(a))) {
    const generators = claims.map((claim) => claim.squares);
    const wider = new Set(groupOf([...generators, squares], size).map(String));
    const isNew = wider.size > groupOf(generators, size).length;
    if (!isNew || wider.size > MAX_SYMMETRIES || refused.some((other) => wider.has(String(other)))) continue;
    const claim = referee.test(squares, 0);
    if (claim && accept(claim)) claims.push(claim);
    else refused.push(squares);
  }
  return claims;
}

/** The claim that puts each seat in the next one's place, if the rules treat the seats alike. */
export function findSwap(
  geometry: Geometry,
  seats: number,
  referee: Referee,
  accept: (claim: Claim) => boolean,
): Claim | undefined {
  const { at } = geometry;
  const kept = identity(at.length).filter((square) => at[square]);
  // Round a ring of pits, or along a track, each seat has an equal stretch.
  const onward = identity(at.length).map((square) =>
    at[square] ? kept[(kept.indexOf(square) + kept.length / seats) % kept.length] : square,
  );
  const options = [
    ...(at.length > 0 ? rearrangements(geometry) : [[]]),
    ...(kept.length % seats === 0 ? [onward] : []),
  ];
  for (const squares of seats > 1 ? options : []) {
    const claim = seats % groupOf([squares], at.length).length === 0 ? referee.test(squares, 1) : undefined;
    if (claim && accept(claim)) return claim;
  }
  return undefined;
}
