import type { Random } from '@x/core';
import type { Strategy } from './settings';
import type { Space } from './space';
import { drawRates, type Rates, type SuccessHistory } from './success-history';

/** The chance that a self-adapting member tries a new scale, and likewise a new crossover (Brest's jDE). */
const ADAPTATION_CHANCE = 0.1;
/** The best share of the members, one of which leads each trial of current-to-pbest/1. */
const LEADING_SHARE = 0.11;

export interface Member<Vector = Float64Array> extends Rates {
  vector: Vector;
  fitness: number;
}

export interface Nursery {
  strategy: Strategy;
  selfAdapt: boolean;
  dither: number;
  space: Space;
  random: Random;
  members: Member[];
  /** Only current-to-pbest/1 keeps these two: what has worked, and parents that were beaten. */
  history?: SuccessHistory;
  archive: Float64Array[];
}

/** Writes a trial for the member of this number over `vector`. */
type Breed = (target: number, vector: Float64Array) => Member;

export const fittest = (members: readonly Member[]): Member =>
  members.reduce((best, member) => (member.fitness > best.fitness ? member : best));

/** The `count` fittest. Few get in, so this is quicker than sorting all. */
function leadersOf(members: readonly Member[], count: number): Member[] {
  const leaders: Member[] = [];
  for (const member of members) {
    let place = leaders.length;
    for (; place > 0 && leaders[place - 1].fitness < member.fitness; place--)
      if (place < count) leaders[place] = leaders[place - 1];
    if (place < count) leaders[place] = member;
  }
  return leaders;
}

function pickOther(count: number, random: Random, a: number, b: number = a, c: number = a): number {
  for (;;) {
    const index = random.below(count);
    if (index !== a && index !== b && index !== c) return index;
  }
}

/** Halfway from the parent to a crossed bound, so that members do not pile up on it. */
const bounded = (mutant: number, parent: number, lower: number, upper: number): number =>
  mutant < lower ? lower / 2 + parent / 2 : mutant > upper ? upper / 2 + parent / 2 : mutant;

/** Uniform crossover of the parent with the mutant `base + scale * (plus - minus)`. */
function crossFromBase(
  { space: { lower, upper }, random }: Nursery,
  { vector, scale, crossover }: Omit<Member, 'fitness'>,
  [parent, base, plus, minus]: Float64Array[],
): void {
  const surelyCrossed = random.below(vector.length);
  for (let at = 0; at < vector.length; at++) {
    vector[at] =
      random.float() < crossover || at === surelyCrossed
        ? bounded(base[at] + scale * (plus[at] - minus[at]), parent[at], lower[at], upper[at])
        : parent[at];
  }
}

/**
 * Likewise with `parent + scale * (leader - parent + plus - minus)`. A byte of randomness decides each number,
 * and with no branch, which the processor could not foresee.
 */
function crossFromParent(
  { space: { lower, upper }, random }: Nursery,
  { vector, scale, crossover }: Member,
  parent: Float64Array,
  leader: Float64Array,
  plus: Float64Array,
  minus: Float64Array,
): void {
  const [surelyCrossed, bar] = [random.below(vector.length), Math.round(256 * crossover)];
  for (let at = 0, bytes = 0; at < vector.length; at++, bytes >>= 8) {
    if ((at & 3) === 0) bytes = random.bits() | 0;
    const isCrossed = at === surelyCrossed ? 1 : ((bytes & 255) - bar) >>> 31;
    const own = parent[at];
    const step = isCrossed * scale * (leader[at] - own + plus[at] - minus[at]);
    vector[at] = bounded(own + step, own, lower[at], upper[at]);
  }
}

/** rand/1, or best/1 if there is a `leader`. */
function fromBase(nursery: Nursery, leader?: Member): Breed {
  const { members, random, selfAdapt, dither } = nursery;
  const adapts = (): boolean => selfAdapt && random.float() < ADAPTATION_CHANCE;
  return (target, vector) => {
    const parent = members[target];
    const scale = adapts() ? random.between(0.1, 1) : parent.scale;
    const crossover = adapts() ? random.float() : parent.crossover;
    const base = leader ? target : pickOther(members.length, random, target);
    const plus = pickOther(members.length, random, target, base);
    const minus = pickOther(members.length, random, target, base, plus);
    const dithered = dither > 0 ? scale + dither * random.float() : scale;
    const sources = [
      parent.vector,
      (leader ?? members[base]).vector,
      members[plus].vector,
      members[minus].vector,
    ];
    crossFromBase(nursery, { vector, scale: dithered, crossover }, sources);
    return { vector, fitness: 0, scale, crossover };
  };
}

/** Zhang and Sanderson's: towards one of the best, and along a difference that may end at a beaten parent. */
function currentToLeaders(nursery: Nursery): Breed {
  const { members, archive, random } = nursery;
  const leaders = leadersOf(members, Math.max(2, Math.round(LEADING_SHARE * members.length)));
  return (target, vector) => {
    const { scale, crossover } = drawRates(nursery.history as SuccessHistory, random);
    const trial = { vector, fitness: 0, scale, crossover };
    const leader = leaders[random.below(leaders.length)].vector;
    const plus = pickOther(members.length, random, target);
    const minus = pickOther(members.length + archive.length, random, target, plus);
    const subtracted = minus < members.length ? members[minus].vector : archive[minus - members.length];
    crossFromParent(nursery, trial, members[target].vector, leader, members[plus].vector, subtracted);
    return trial;
  };
}

/** Each looks the generation over once, and then breeds its trials. */
export const STRATEGIES: Record<Strategy, (nursery: Nursery) => Breed> = {
  'rand/1': (nursery) => fromBase(nursery),
  'best/1': (nursery) => fromBase(nursery, fittest(nursery.members)),
  'current-to-pbest/1': currentToLeaders,
};
