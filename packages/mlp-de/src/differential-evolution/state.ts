import { InputError, lookUp, Random } from '@x/core';
import type { Limits, Strategy } from './settings';
import { type SavedSpace, Space } from './space';
import { type Member, type Nursery, STRATEGIES } from './strategies';
import type { SuccessHistory } from './success-history';

interface Progress {
  generations: number;
  evaluations: number;
  /** Generations since the last progress. */
  stagnant: number;
}

/** JSON data. A state of version 0.1 lacks the optional fields. */
export interface DifferentialEvolutionState extends SavedSpace {
  selfAdapt: boolean;
  relative: boolean;
  random: number;
  /** Empty until the first batch is scored. */
  members: Member<number[]>[];
  trials: Member<number[]>[];
  strategy?: Strategy;
  dither?: number;
  limits?: Limits;
  progress?: Progress;
  history?: SuccessHistory;
  archive?: number[][];
}

export interface Run extends Nursery {
  relative: boolean;
  trials: Member[];
  limits: Limits;
  progress: Progress;
}

export function save({
  space,
  random,
  members,
  trials,
  history,
  archive,
  ...rest
}: Run): DifferentialEvolutionState {
  const saved = (member: Member): Member<number[]> => ({ ...member, vector: Array.from(member.vector) });
  return {
    ...structuredClone({ ...space.saved, ...rest, ...(history && { history }) }),
    random: random.state,
    members: members.map(saved),
    trials: trials.map(saved),
    ...(history && { archive: archive.map((vector) => Array.from(vector)) }),
  };
}

export function restore(state: DifferentialEvolutionState): Run {
  const { members, trials, archive = [], ...rest } = Object(state) as DifferentialEvolutionState;
  const dimensions = trials?.[0]?.vector?.length;
  if (
    !dimensions ||
    ![0, trials.length].includes(members?.length) ||
    [...members, ...trials].some((member) => member?.vector?.length !== dimensions)
  ) {
    throw new InputError(
      'this is not a whole state of differential evolution: pass what state() gave, parsed if it was saved as JSON',
    );
  }
  const {
    selfAdapt,
    relative,
    random,
    strategy = 'rand/1',
    dither = 0,
    limits = {},
    progress,
    history,
    ...space
  } = structuredClone(rest);
  lookUp('strategy', strategy, STRATEGIES);
  const live = ({ vector, fitness, scale, crossover }: Member<number[]>): Member => ({
    vector: Float64Array.from(vector),
    fitness: fitness ?? -Infinity,
    scale,
    crossover,
  });
  return {
    space: new Space(space, dimensions),
    random: new Random(random),
    members: members.map(live),
    trials: trials.map(live),
    history,
    archive: archive.map((vector) => Float64Array.from(vector)),
    selfAdapt,
    relative,
    strategy,
    dither,
    limits,
    progress: progress ?? { generations: 0, evaluations: 0, stagnant: 0 },
  };
}
