// A learner's package trains by itself, and to the very model that the lab's `train` gives.
import { playMatch, playPair } from '@x/arena';
import { randomAgent } from '@x/core';
import { leadInPair } from '@x/core/internal';
import { evolveAgent } from '@x/cppn/train';
import { trainEvaluator } from '@x/feature-td/train';
import { tuneWeights } from '@x/ga/train';
import { check, connectFour, diceOverflow, pawns, ticTacToe } from '@x/games';
import { loadAgent, train } from '@x/lab';
import { searchAgent } from '@x/minimax';
import { trainNetwork } from '@x/mlp-de/train';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeds } from './random-play';

const inLab = async (game, method, options) =>
  (await train({ game, method, tests: false, workers: 1, ...options })).agent;
const games = (game, agent) =>
  [1, 2, 3].map((seed) => playPair(game, agent, randomAgent(game), { games: 2, seed, noise: 0 }));
const lowestScore = (game, agent, opponent = randomAgent(game)) =>
  playMatch(game, agent, opponent, { games: 200, seed: 99 }).interval[0];

test.each([
  ['tuples', connectFour(), 0.9],
  ['general', ticTacToe(), 0.5],
])('feature-td learns %s features', async (features, game, floor) => {
  const options = { steps: 12, seed: 5, settings: { features } };
  const { evaluator } = await trainEvaluator(game, searchAgent, options);
  const agent = searchAgent(game, { evaluator, depth: 1 });
  expect(lowestScore(game, agent)).toBeGreaterThan(floor);
  expect(games(game, agent)).toEqual(
    games(game, loadAgent(game, await inLab(game, 'feature-td', options), { depth: 1 })),
  );
});

test('mlp-de learns from a teacher, and stops at a score against random', async () => {
  const game = diceOverflow({ size: 4 });
  const settings = { hidden: 16, backpropSteps: 8, population: 4, challenge: 0, successRate: 0.6 };
  const options = { steps: 20, seed: 5, settings };
  const { agent, steps, stopped } = await trainNetwork(game, searchAgent(game, { depth: 1 }), options);
  expect([steps, stopped]).toEqual([9, 'success rate']);
  expect(lowestScore(game, agent)).toBeGreaterThan(0.6);
  const file = await inLab(game, 'mlp-de', {
    ...options,
    settings: { ...settings, teacher: 'search:depth=1' },
  });
  expect(games(game, agent)).toEqual(games(game, loadAgent(game, file)));
});

test('cppn evolves a player of a game for two, and a perfect one of the check game', async () => {
  const [game, options] = [ticTacToe(), { steps: 6, seed: 5, settings: { population: 30 } }];
  const { agent, genome } = await evolveAgent(game, searchAgent, { ...options, form: 'direct' });
  expect(lowestScore(game, agent)).toBeGreaterThan(0.6);
  expect(genome).toEqual((await inLab(game, 'neat', options)).model.genome);
  expect((await evolveAgent(check(), searchAgent, { steps: 1000 })).stopped).toBe('perfect');
});

test('ga mends bad weights', async () => {
  const good = diceOverflow({ size: 4 });
  const bad = Object.fromEntries(Object.keys(good.evaluator.weights).map((name) => [name, -0.1]));
  const game = { ...good, evaluator: good.evaluator.withWeights(bad) };
  const options = { steps: 5, seed: 5, settings: { depth: 1, population: 6, spread: 10 } };
  const { evaluator, weights } = await tuneWeights(game, searchAgent, options);
  expect(
    lowestScore(game, searchAgent(game, { evaluator, depth: 1 }), searchAgent(game, { depth: 1 })),
  ).toBeGreaterThan(0.6);
  expect(weights).toEqual((await inLab(game, 'ga', options)).model.weights);
});

test('training reports each step, stops on a signal, and refuses bad options by name', async () => {
  const [game, stopper, seen] = [ticTacToe(), new AbortController(), []];
  const onStep = ({ steps }) => seen.push(steps) === 3 && stopper.abort();
  const outcome = await trainEvaluator(game, searchAgent, { onStep, signal: stopper.signal });
  expect([seen, outcome.stopped]).toEqual([[1, 2, 3], 'interrupted']);
  expect((await trainEvaluator(game, searchAgent, { seconds: 0.01 })).stopped).toBe('budget');
  for (const [options, cause] of [
    [{ step: 1 }, '"step"'],
    [{ steps: 1, seconds: 1 }, 'not both'],
    [{ settings: { lambda: 2 } }, 'lambda'],
  ])
    await expect(trainEvaluator(game, searchAgent, options)).rejects.toThrow(cause);
  await expect(trainEvaluator(game, { steps: 1 })).rejects.toThrow('searchAgent');
});

test.each([ticTacToe(), pawns({ rows: 3, cols: 2 }), diceOverflow({ size: 3 })])(
  "a learner's pair of games of $name is the arena's",
  (game) => {
    const [a, b] = [searchAgent(game, { depth: 1 }), randomAgent(game)];
    fc.assert(
      fc.property(seeds, (seed) => {
        const [first, second] = playPair(game, a, b, { games: 2, seed, noise: 0 });
        expect(leadInPair(game, a, b, seed)).toBe(first.result - second.result);
      }),
    );
  },
);
