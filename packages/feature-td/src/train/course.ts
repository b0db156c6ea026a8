import { type Game, identity } from '@x/core';
import type { SelfPlayJob } from '../self-play/job';
import { type TupleLayout, weightCount } from '../tuples/layout';
import type { LineSettings, TupleSettings } from './settings';

/** Early tables improve quickly, so early jobs are short. */
const POSITIONS_PER_STEP = 48;
/** About what one more ply costs, so that all jobs take as long. */
const COST_OF_A_PLY = 3;
/** Every step copies the tables to every thread, so jobs lengthen with tables that are larger than this. */
const WEIGHTS_PER_JOB = 600_000;
/** After each of these many positions, the search has less to teach, and half of the jobs go a ply deeper. */
const DEEPER_FROM = [30e6, 60e6];
/** The other jobs stay as they began, or the tables would come to play badly at one ply. */
const DEEPENED_SHARE = 0.75;
const SHORTLIST = 3;
const EXACT_MOVES = 6;
const GREED = 0.35;
/** Margins differ less than results do. */
const VARIETY_FOR_MARGINS = 0.45;

export type StepJob = Omit<SelfPlayJob, 'seed'> & { depth: number };

/** How far a growing learner has come. */
export interface Grown {
  positions: number;
  layout: TupleLayout;
}

/** What each job of a step plays. It follows from the step and the learner, never from the length of the run. */
export function jobsOfStep(
  game: Game,
  settings: TupleSettings | LineSettings,
  step: number,
  grown?: Grown,
): StepJob[] {
  const {
    depth,
    deeper,
    jobs,
    exploration,
    lambda,
    recipe,
    starts,
    revisits,
    variety = 0,
    margin,
  } = settings;
  const longest = Math.ceil(
    settings.positions * Math.max(1, (grown ? weightCount(grown.layout) : 0) / WEIGHTS_PER_JOB),
  );
  const positions = Math.min(longest, POSITIONS_PER_STEP * (step + 1));
  const deepening = DEEPER_FROM.filter((from) => grown && grown.positions >= from).length / 2;
  return identity(jobs).map((job) => {
    const extra = Math.ceil(deeper + (job < DEEPENED_SHARE * jobs ? deepening : 0) - job / jobs);
    const plain = {
      depth: depth + extra,
      positions: Math.ceil(positions / COST_OF_A_PLY ** extra),
      exploration,
      lambda,
    };
    if (recipe === 'fixed') return plain;
    return {
      ...plain,
      starts,
      revisits,
      variety: variety * (margin ? VARIETY_FOR_MARGINS : 1),
      marginUnit: margin,
      isOnePly: plain.depth === 1,
      greed: grown?.layout.stages?.few ? GREED : 0,
      exactMoves: margin ? EXACT_MOVES : 0,
      shortlist: SHORTLIST,
    };
  });
}
