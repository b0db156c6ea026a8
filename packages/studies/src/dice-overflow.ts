import { meanOfRuns } from '@x/arena';
import { type Conclusions, type Results, type Study } from '@x/experiments/internal/node';
import { describeScore, gain } from './claims';

const SIZES = {
  full: { seeds: 8, testGames: 2000, backpropSteps: 100, generations: 60, population: 16 },
  quick: { seeds: 3, testGames: 400, backpropSteps: 16, generations: 6, population: 6 },
};
const ARMS = ['random', 'pattern', 'back-propagation', 'back-propagation and DE'];

function conclude({ tests }: Results): Conclusions {
  const scores = ARMS.map((arm) => tests(arm));
  const estimates = scores.map((runs) => meanOfRuns(runs));
  const [random, pattern] = estimates;
  const headToHead = meanOfRuns(tests(ARMS[3], `arm:${ARMS[2]}`));
  const step = (arm: number): { measured: string; holds: boolean } => {
    const { text, isClear } = gain(scores[arm], scores[arm - 1]);
    return {
      measured: `${describeScore(estimates[arm])} against random: ${text} on ${ARMS[arm - 1]}`,
      holds: isClear,
    };
  };
  return {
    claims: [
      {
        claim: 'Two random players score alike',
        paper: 'almost identical',
        measured: describeScore(random),
        holds: Math.abs(random.score - 0.5) < 0.05,
      },
      {
        claim: 'A fixed probability pattern beats random play',
        paper: 'a small, clear lead',
        measured: describeScore(pattern),
        holds: pattern.interval[0] > 0.5,
      },
      {
        claim: 'A network trained by back-propagation does better than the pattern',
        paper: 'better; no figure given',
        ...step(2),
      },
      {
        claim: 'Differential evolution improves that network',
        paper: 'improved; no figure given',
        ...step(3),
      },
      // Against random there may be no room left to improve, so the two networks also meet.
      {
        claim: 'The evolved network beats the one that it came from',
        paper: 'implied',
        measured: describeScore(headToHead),
        holds: headToHead.interval[0] > 0.5,
      },
    ],
  };
}

/** The paper's four experiments, with the network in its exact form. */
export const diceOverflow: Study = ({ quick }) => {
  const { seeds, testGames, backpropSteps, generations, population } = quick ? SIZES.quick : SIZES.full;
  return {
    title: 'Population-based training of a Dice Overflow network',
    game: 'dice-overflow',
    method: 'mlp-de',
    settings: { form: 'paper', backpropSteps, population, examples: 500 },
    seeds,
    testGames,
    checkpoints: 4,
    opponents: ['random'],
    arms: [
      { agent: 'random' },
      { agent: 'pattern' },
      { name: ARMS[2], budget: { steps: backpropSteps } },
      {
        name: ARMS[3],
        from: ARMS[2],
        budget: { steps: generations },
        opponents: ['random', `arm:${ARMS[2]}`],
      },
    ],
    conclude,
  };
};
