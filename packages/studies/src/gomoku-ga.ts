import { meanOfRuns } from '@x/arena';
import {
  type Arm,
  type Claim,
  type Conclusions,
  type Results,
  type Study,
} from '@x/experiments/internal/node';
import type { Estimate, Section } from '@x/reports/internal';
import { describeScore } from './claims';

const SIZES = {
  full: { seeds: 5, testGames: 40, ms: 4, tuningSeeds: 8, steps: 20, tunedGames: 400 },
  quick: { seeds: 2, testGames: 4, ms: 1, tuningSeeds: 2, steps: 2, tunedGames: 40 },
};
/** The paper's player with nothing added. */
const PAPER = 'ga:guard=false';
/** The same, but it completes its own five and blocks the other side's. */
const GUARDED = 'ga:form=paper';
const SWEEPS = { prediction: [1, 2, 3, 5], population: [5, 20, 40], iterations: [1, 5, 20, 40] };
const SWEEP_TITLES = {
  prediction: 'The prediction value',
  population: 'Population',
  iterations: 'Iterations',
};
/** With one gene to judge, a better search can only help, so the sweeps show what the effort buys. */
const SHORT_SIGHTED = `${GUARDED},prediction=1,genes=1`;

type Sweep = keyof typeof SWEEPS;

function conclude({ tests, curve }: Results): Conclusions {
  const scoreOf = (arm: string, opponent?: string): Estimate => meanOfRuns(tests(arm, opponent));
  const beats = (claim: string, paper: string, arm: string, opponent?: string): Claim => ({
    claim,
    paper,
    measured: describeScore(scoreOf(arm, opponent)),
    holds: scoreOf(arm, opponent).interval[0] > 0.5,
  });
  const scores = (title: string, text: string, arms: string[]): Section => ({
    title,
    text,
    figures: [{ kind: 'scores', scores: arms.map((label) => ({ label, ...scoreOf(label) })) }],
  });
  const sweep = (key: Sweep, text: string): Section =>
    scores(
      SWEEP_TITLES[key],
      text,
      SWEEPS[key].map((value) => `sweep ${key}=${value}`),
    );

  return {
    claims: [
      beats('The genetic player beats random play', 'implied', 'paper'),
      beats('Attack beats defence', 'attack is the default; no figure given', 'attack'),
      beats(
        'A prediction value of 3 beats one of 1',
        '3 is its example; no figure given',
        'sweep prediction=3',
      ),
      beats('A population of 20 beats one of 5', '20; no figure given', 'population 20'),
      beats('20 iterations beat 1', '20; no figure given', 'iterations 20'),
      beats('Tuned weights beat the starting table', 'a possibility of improvement', 'tuned'),
      beats('Genetic search beats greedy choice by the same weights', 'implied', 'timed', 'greedy'),
      beats(
        'Genetic search beats alpha-beta on the same weights and time',
        'search is called infeasible',
        'timed',
      ),
    ],
    sections: [
      sweep(
        'prediction',
        "Against a prediction value of 1. Both sides' genes add to a chromosome's fitness, so a longer view prefers lines in which either side gets strong structures.",
      ),
      sweep(
        'population',
        'Against greedy, with a chromosome of one gene. Greedy looks at every square, so 50% is the most that this search can reach.',
      ),
      sweep('iterations', 'Likewise, with a population of 20.'),
      {
        title: 'Tuning',
        text: 'Two plies of search on the tuned weights, against the same on the starting table.',
        figures: [
          {
            kind: 'curves',
            xLabel: 'Generations',
            isLinear: true,
            points: curve('tuned').map((point) => ({ ...point, series: 'tuned' })),
          },
        ],
      },
    ],
  };
}

/** The paper reports no games, so each of its choices meets the alternative that it passes over. */
export const gomokuGa: Study = ({ quick }) => {
  const { seeds, testGames, ms, tuningSeeds, steps, tunedGames } = quick ? SIZES.quick : SIZES.full;
  const sweep = (key: Sweep, agent: string, opponent: string): Arm => ({
    name: 'sweep',
    agent,
    grid: { [key]: SWEEPS[key] },
    opponents: [opponent],
  });
  return {
    title: 'A genetic player of Gomoku',
    game: 'gomoku',
    seeds,
    testGames,
    arms: [
      { name: 'paper', agent: PAPER, opponents: ['random'] },
      { name: 'attack', agent: GUARDED, opponents: [`${GUARDED},mode=defence`] },
      sweep('prediction', GUARDED, `${GUARDED},prediction=1`),
      { name: 'population 20', agent: GUARDED, opponents: [`${GUARDED},population=5`] },
      { name: 'iterations 20', agent: GUARDED, opponents: [`${GUARDED},iterations=1`] },
      sweep('population', SHORT_SIGHTED, 'greedy'),
      sweep('iterations', SHORT_SIGHTED, 'greedy'),
      { name: 'timed', agent: `${GUARDED},ms=${ms}`, opponents: [`search:ms=${ms}`, 'greedy'] },
      {
        name: 'tuned',
        method: 'ga',
        seeds: tuningSeeds,
        budget: { steps },
        checkpoints: 2,
        opponents: ['search:depth=2'],
        testGames: tunedGames,
      },
    ],
    conclude,
  };
};
