import { identity } from '@x/core';
import { jobsInPlace } from '@x/core/internal';
import { createReferee, resumeBlueprints } from '@x/cppn';
import { contestFor, evolvedTrainer, networkJobs, type Plan, readPlan, type Run } from '@x/cppn/internal';
import { othello } from '@x/games';
import { searchAgent } from '@x/minimax';
import { percent, type Row } from '../row';
import { TEST_SEED } from './cpu-training';

const [GENERATIONS, REPEATS, LONG_PAIRS] = [10, 8, 200];

const game = othello();
const context = { game, run: jobsInPlace(game), workers: 1, seed: 1 };
const contestOf = (plan: Plan): ReturnType<typeof contestFor> =>
  contestFor(context, networkJobs(searchAgent), plan);

/** The share of these pairs of networks that two lists put in the same order. A tie in the first counts half. */
function agreement(scores: readonly number[], truth: readonly number[], pairs: readonly number[][]): number {
  const signs = pairs
    .filter(([a, b]) => truth[a] !== truth[b])
    .map(([a, b]) => Math.sign(scores[a] - scores[b]) * Math.sign(truth[a] - truth[b]));
  return 0.5 + signs.reduce((sum, sign) => sum + sign, 0) / (2 * signs.length);
}

/** One generation of `plan`, ranked by each of the contests, beside a long match of every network with the champion. */
async function* judge(name: string, plan: Plan, contests: Record<string, Plan>): AsyncGenerator<Row> {
  const trainer = evolvedTrainer(context, plan, contestOf(plan), { sources: [] });
  for (const step of identity(GENERATIONS)) await trainer.step(step);
  const saved = trainer.state() as Omit<Run, 'breeder'> & { breeder: Parameters<typeof resumeBlueprints>[0] };
  const networks = resumeBlueprints(saved.breeder).ask();
  const referee = createReferee(game, plan.encoding, (evaluator) =>
    searchAgent(game, { evaluator, depth: 1, table: 0.001 }),
  );
  const truth = referee(networks, {
    opponents: [saved.champion],
    openings: LONG_PAIRS,
    noise: 0.05,
    seed: TEST_SEED,
  });
  const pairs = networks.flatMap((_, a) => identity(a).map((b) => [a, b]));
  const twins = pairs.filter(([a, b]) => a >> 1 === b >> 1);
  for (const [contestName, contestPlan] of Object.entries(contests)) {
    const contest = contestOf({ ...contestPlan, encoding: plan.encoding });
    let [all, ofTwins] = [0, 0];
    for (const repeat of identity(REPEATS)) {
      const breeder = resumeBlueprints(saved.breeder);
      const tell = (scores: readonly number[]): void => {
        all += agreement(scores, truth, pairs) / REPEATS;
        ofTwins += agreement(scores, truth, twins) / REPEATS;
        breeder.tell(scores);
      };
      await contest.advance({ ...saved, breeder: { ...breeder, tell } }, repeat);
    }
    yield {
      what: `${name}, ranked by ${contestName}`,
      measured: `${percent(all)} of pairs agree${plan.tuning.noisy ? `, and ${percent(ofTwins)} of twins` : ''}`,
    };
  }
}

export async function* rankings(): AsyncGenerator<Row> {
  const [paper, brief, tuned] = [{ form: 'paper' }, { form: 'paper', opponents: 2 }, {}].map((settings) =>
    readPlan('direct', game, settings),
  );
  const contests = { "the paper's form, 24 games a network": paper, "the paper's form, 4 games": brief };
  yield* judge("A generation of the paper's form", paper, contests);
  yield* judge('A generation of the default form', tuned, { ...contests, 'the race, 4 games': tuned });
}
