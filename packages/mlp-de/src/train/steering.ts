// Differential evolution for a fitness that is mostly luck. A trial is the population's centre, plus or minus a
// difference of two members and a little noise, and the one that does better becomes a member.
import { identity, type Random } from '@x/core';

/** The centre's steps shrink after so many generations, so that it settles. */
const BOLD_GENERATIONS = 50;
/** The running mean is mostly of the last one in so many of the generations. */
const MEAN_PACE = 6;

export interface Steering {
  generation: number;
  /** The unit of each dimension. */
  strides: number[];
  centre: number[];
  /** Each as its offset from the centre that it was tried at. */
  members: number[][];
  /** Of the centres so far, in which their luck cancels. */
  mean: number[];
}

export function startSteering(strides: number[], population: number): Steering {
  const origin = strides.map(() => 0);
  return {
    generation: 0,
    strides,
    centre: origin,
    members: identity(population).map(() => origin),
    mean: origin,
  };
}

/** One for each member. */
export function drawOffsets(
  { members, strides }: Steering,
  { scale, spread }: { scale: number; spread: number },
  random: Random,
): number[][] {
  return members.map((member, index) => {
    const other = members[(index + 1 + random.below(members.length - 1)) % members.length];
    return member.map(
      (value, at) => scale * (value - other[at]) + spread * strides[at] * random.between(-1, 1),
    );
  });
}

export const trialsAt = ({ centre }: Steering, offset: readonly number[]): number[][] =>
  [1, -1].map((sign) => centre.map((value, at) => value + sign * offset[at]));

/** `leads` say by how much each offset's first trial did better than its second. The clearer, the more it moves the centre. */
export function steer(
  { generation, strides, centre, mean }: Steering,
  offsets: readonly number[][],
  leads: readonly number[],
): Steering {
  const size = Math.sqrt(leads.length * leads.reduce((sum, lead) => sum + lead * lead, 0)) || 1;
  const pace = 1 / (size * Math.sqrt(1 + generation / BOLD_GENERATIONS));
  const next = centre.map(
    (value, at) => value + pace * offsets.reduce((sum, offset, index) => sum + leads[index] * offset[at], 0),
  );
  return {
    generation: generation + 1,
    strides,
    centre: next,
    members: offsets.map((offset, index) => offset.map((value) => (leads[index] < 0 ? -value : value))),
    mean: mean.map((value, at) => value + ((next[at] - value) * MEAN_PACE) / (MEAN_PACE + generation)),
  };
}
