import {
  type MatchOptions,
  type MatchResult,
  MatchTally,
  meanOfRuns,
  type RoundPlan,
  planRounds,
} from '@x/arena';
import { deriveSeed, identity } from '@x/core';
import type { Estimate } from '@x/reports/internal';
import { BASELINE_SEED } from '@x/training/internal';
import type { ArmPlan } from '../planning/arm-plan';
import { pairsJob, type Side } from './jobs';
import type { Lanes } from './lanes';

/** The fewest rounds that can settle a test. */
const FIRST_ROUNDS = 8;
/** Batches grow until they take this long, since each sets its agents up again. */
const BATCH_MS = 2500;

/** For the arm. The match's own figures are about the agents that played, whichever seeds they came from. */
export interface SequentialResult extends Omit<MatchResult, 'sprt'>, NonNullable<MatchResult['sprt']> {
  arm: string;
  baseline: string;
  /** With each seed's score as one observation. Only this speaks for seeds that were not run. */
  overSeeds: Estimate & { seeds: number };
}

/** The seeds take the rounds in turn, and each goes through a list of openings from a place of its own. */
function planForSeeds({ openings, seeds, seats }: ArmPlan, options: MatchOptions): RoundPlan[] {
  return planRounds(seats, options).map((plan, round) => ({
    ...plan,
    opening: openings?.[(Math.floor(round / seeds) + (round % seeds)) % openings.length] ?? plan.opening,
  }));
}

/** One match between two arms, seed against seed, which ends on the same game on any number of threads. */
export async function runSequentialTest(
  [arm, baseline]: ArmPlan[],
  runSeed: number,
  sidesOf: (seed: number) => Promise<Side[]>,
  lanes: Lanes,
): Promise<SequentialResult> {
  const { seeds, seats, noise, openingPlies, sprt: { margin, games } = {} } = arm;
  const options = {
    sprt: true,
    margin,
    games,
    noise,
    openingPlies,
    seed: deriveSeed(runSeed, BASELINE_SEED),
  };
  const plans = planForSeeds(arm, options);
  const tally = new MatchTally(options, seats);
  const bySeed: MatchTally[] = [];
  for (let first = 0, each = Math.ceil(FIRST_ROUNDS / seeds); first < plans.length && !tally.isSettled();) {
    const started = performance.now();
    const batch = plans.slice(first, (first += each * seeds));
    const played = await Promise.all(
      identity(Math.min(seeds, batch.length)).map((seed) =>
        lanes.take(arm, async () =>
          lanes.send(pairsJob, {
            sides: await sidesOf(seed),
            plans: batch.filter((_, at) => at % seeds === seed),
          }),
        ),
      ),
    );
    for (const [at, plan] of batch.entries()) {
      if (tally.isSettled()) break;
      const records = played[at % seeds][Math.floor(at / seeds)];
      for (const one of [tally, (bySeed[at % seeds] ??= new MatchTally({}, seats))]) one.add(plan, records);
    }
    if (performance.now() - started < BATCH_MS) each *= 2;
  }
  const { sprt, ...result } = tally.result() as MatchResult & Required<Pick<MatchResult, 'sprt'>>;
  const overSeeds = { ...meanOfRuns(bySeed.map((one) => one.result())), seeds: bySeed.length };
  return { arm: arm.name, baseline: baseline.name, ...sprt, ...result, overSeeds };
}
