import type { Game } from '@x/core';
import { jobsInPlace, type RunJobs } from '@x/core/internal';
import type { TupleModel } from '@x/feature-td';
import { readFeatureSettings, selfPlayJobs, type TupleSettings, tupleTrainer } from '@x/feature-td/internal';
import { trainEvaluator } from '@x/feature-td/train';
import { diceOverflow, othello } from '@x/games';
import { searchAgent } from '@x/minimax';
import { rounded, type Row } from '../row';

const WARM_STEPS = 64;
const TIMED_STEPS = 8;
const AGES = [2e6, 60e6, 100e6];

/** A trace of steps on one thread. The learner works while the jobs run, so it feeds as many workers as their times differ. */
async function workersFed(game: Game, model: TupleModel): Promise<number> {
  let jobsMs = 0;
  const inPlace = jobsInPlace(game);
  const run: RunJobs<Game> = (job, shared, items) =>
    inPlace(
      (played, given: typeof shared, item: (typeof items)[number]) => {
        const started = performance.now();
        const output = job(played, given, item);
        jobsMs += performance.now() - started;
        return output;
      },
      shared,
      items,
    );
  const settings = readFeatureSettings(game, {}) as TupleSettings;
  const trainer = tupleTrainer({ game, run, workers: 1, seed: 1 }, selfPlayJobs(searchAgent), settings, {
    model,
    steps: WARM_STEPS,
  });
  await trainer.step(WARM_STEPS);
  jobsMs = 0;
  const begun = performance.now();
  for (let step = 1; step <= TIMED_STEPS; step++) await trainer.step(WARM_STEPS + step);
  return jobsMs / (performance.now() - begun - jobsMs);
}

/** Tables are told that they are older than they are, and that they have done growing. */
export async function* busyWorkers(): AsyncGenerator<Row> {
  for (const game of [othello(), diceOverflow()]) {
    const { model } = await trainEvaluator(game, searchAgent, { steps: WARM_STEPS });
    for (const positions of AGES) {
      const workers = await workersFed(game, {
        ...(model as TupleModel),
        growth: { positions, times: 1000 },
      });
      yield {
        what: `${game.name}, after ${rounded(positions)} positions`,
        measured: `${workers.toFixed(1)} workers`,
      };
    }
  }
}
