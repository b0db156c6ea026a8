import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { optimize } from '@x/core';
import { differentialEvolution } from '@x/mlp-de';
import { type Benchmark, ratioRow, rounded, type Row } from '../row';
import { BOUND, costOf, createProblem, FUNCTIONS, type Problem } from './problems';

const NAMES = Object.keys(FUNCTIONS);
const SIZES = [10, 30];
const SEEDS = [1, 2, 3];
const TARGET = 1e-8;
const BUDGET_PER_DIMENSION = 10_000;
const TIMED_EVALUATIONS = 6000;

interface Outcome {
  evaluations: number;
  seconds: number;
  cost: number;
}

async function ours(problem: Problem, budget: number): Promise<Outcome> {
  const [cost, { shift, seed }, before] = [costOf(problem), problem, process.cpuUsage()];
  const space = { dimensions: shift.length, lower: -BOUND, upper: BOUND };
  const evolution = differentialEvolution({ ...space, strategy: 'current-to-pbest/1', seed });
  const limits = { target: -TARGET, evaluations: budget };
  const { evaluations, fitness } = await optimize(evolution, { fitness: (point) => -cost(point), ...limits });
  const { user, system } = process.cpuUsage(before);
  return { evaluations, seconds: (user + system) / 1e6, cost: -fitness };
}

/** Debian's python3-scipy belongs to Debian's Python. */
function theirs(problems: Problem[], budget: number, settings: object): Outcome[] {
  const runs = problems.map((problem) => ({ problem, bound: BOUND, target: TARGET, budget, settings }));
  const script = fileURLToPath(new URL('differential_evolution.py', import.meta.url));
  const env = { ...process.env, OPENBLAS_NUM_THREADS: '1' };
  const output = execFileSync('/usr/bin/python3', [script], { input: JSON.stringify(runs), env });
  const results: (Outcome & { point: number[] })[] = JSON.parse(output.toString());
  results.forEach(({ point, cost }, index) => {
    if (!(Math.abs(costOf(problems[index])(point) - cost) <= 1e-6 * cost + 1e-12))
      throw new Error(`the two sides' ${problems[index].name} functions differ`);
  });
  return results;
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];
const neededBy = (outcomes: Outcome[]): number =>
  median(outcomes.map(({ evaluations, cost }) => (cost <= TARGET ? evaluations : Infinity)));
const costLeft = (outcomes: Outcome[]): string => median(outcomes.map(({ cost }) => cost)).toExponential(0);

/** SciPy is slow, so it gets only as many evaluations as we needed. A function that we do not solve is lost. */
async function* evaluationRace(): AsyncGenerator<Row> {
  for (const size of SIZES) {
    let wins = 0;
    for (const name of NAMES) {
      const problems = SEEDS.map((seed) => createProblem(name, size, seed));
      const outcomes: Outcome[] = [];
      for (const problem of problems) outcomes.push(await ours(problem, BUDGET_PER_DIMENSION * size));
      const [what, needed] = [`${name} in ${size} dimensions`, neededBy(outcomes)];
      if (needed === Infinity) {
        yield { what, measured: `not solved, with a cost of ${costLeft(outcomes)} left` };
        continue;
      }
      const rival = theirs(problems, needed, {});
      if (neededBy(rival) > needed) wins++;
      const peer =
        neededBy(rival) < Infinity ? `needs ${rounded(neededBy(rival))}` : `is then at ${costLeft(rival)}`;
      yield { what, measured: `${rounded(needed)} evaluations; SciPy ${peer}` };
    }
    yield {
      what: `Fewer evaluations in ${size} dimensions`,
      measured: `${wins} of ${NAMES.length}`,
      target: '7',
      met: wins >= 7,
    };
  }
}

const rateOf = (outcomes: Outcome[]): number =>
  outcomes.reduce((sum, { evaluations }) => sum + evaluations, 0) /
  outcomes.reduce((sum, { seconds }) => sum + seconds, 0);

async function* speed(): AsyncGenerator<Row> {
  for (const size of SIZES) {
    const problems = NAMES.map((name) => createProblem(name, size, 1));
    // The same runs twenty times over, of which the first five warm up the compiler.
    const rounds: Outcome[] = [];
    for (const problem of Array<Problem[]>(20).fill(problems).flat())
      rounds.push(await ours(problem, TIMED_EVALUATIONS));
    const outcomes = rounds.slice(5 * problems.length);
    const against = (what: string, settings: object, floor?: number): Row => {
      const rival = rateOf(theirs(problems, TIMED_EVALUATIONS, settings));
      return ratioRow(
        `${size} dimensions, ${what}`,
        rateOf(outcomes),
        rival,
        'evaluations a CPU-second',
        floor,
      );
    };
    yield against("SciPy's defaults", {}, 20);
    yield against('SciPy with a vectorized function', { vectorized: true, updating: 'deferred' });
  }
}

export const SCIPY: Record<string, Benchmark> = {
  'scipy-evaluations': evaluationRace,
  'scipy-speed': speed,
};
