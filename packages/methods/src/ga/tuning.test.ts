import { playMatch } from '@x/arena';
import { Random } from '@x/core';
import { defineGame, diceOverflow, gomoku, othello } from '@x/games';
import { match, train } from '@x/lab';
import { loadAgent } from '@x/lab/play';
import { searchAgent } from '@x/minimax';
import { inPlaceRunner } from '@x/runner';
import { TrainingLoop } from '@x/training/internal';
import { expect, test } from 'vitest';
import kalah from '../../../../examples/games/kalah.js';

const tune = async (options) => (await train({ method: 'ga', tests: false, workers: 1, ...options })).agent;
const small = { population: 4, rounds: 2, depth: 1 };

test("it mends a user's weights, one with the wrong sign and one left at zero", async () => {
  const seedsIn = (pits, first) => pits.slice(first, first + 6).reduce((sum, seeds) => sum + seeds, 0);
  const game = {
    ...kalah,
    weights: { store: 0, pits: -1 },
    evaluate: ({ pits }, weights) =>
      weights.store * (pits[6] - pits[13]) + weights.pits * (seedsIn(pits, 0) - seedsIn(pits, 7)),
  };
  const agent = await tune({ game, steps: 8, settings: { depth: 1, population: 8 } });
  const rules = defineGame(game);
  const result = playMatch(rules, loadAgent(rules, agent, { depth: 1 }), searchAgent(rules, { depth: 1 }), {
    games: 300,
    seed: 99,
  });
  expect(agent.model.weights.store).toBeGreaterThan(0);
  expect(result.interval[0]).toBeGreaterThan(0.6);
});

test('it improves a built-in evaluator, through its kernel', async () => {
  const game = 'dice-overflow:size=4';
  const agent = await tune({ game, steps: 10 });
  const rules = diceOverflow({ size: 4 });
  const result = playMatch(rules, loadAgent(rules, agent, { depth: 2 }), searchAgent(rules, { depth: 2 }), {
    games: 1000,
    seed: 99,
  });
  expect(result.interval[0]).toBeGreaterThan(0.5);
});

test('the same steps give the same weights on two threads, across a stop, and from a population', async () => {
  const game = othello();

  const recipe = { method: 'ga', settings: small, seed: 1 };
  const whole = await TrainingLoop.start(game, inPlaceRunner(), recipe);
  await whole.step();
  const resumed = await TrainingLoop.start(game, inPlaceRunner(), recipe, structuredClone(whole.state()));
  for (const loop of [whole, resumed, whole, resumed]) await loop.step();
  expect(resumed.populationFile()).toEqual(whole.populationFile());
  expect(await tune({ game: 'othello', steps: 3, settings: small, workers: 2 })).toEqual(whole.agentFile());
  const carried = await TrainingLoop.start(game, inPlaceRunner(), {
    ...recipe,
    from: whole.populationFile(),
  });
  expect(carried.populationFile().population).toEqual(whole.populationFile().population);
});

test('a table plays on other boards and rules, as any of the three players, and a damaged one is refused', async () => {
  const file = await tune({ game: 'gomoku:size=7', steps: 1, settings: { population: 4, player: 'greedy' } });
  const game = gomoku({ size: 9, rule: 'standard' });
  for (const budget of [
    {},
    { depth: 2 },
    { level: 4 },
    { ms: 1 },
    { player: 'greedy' },
    { player: 'ga', iterations: 2 },
  ])
    expect(loadAgent(game, file, budget).move(game.start(), new Random(1))).toBeGreaterThanOrEqual(0);
  const upsideDown = {
    ...file,
    model: { weights: { three: -500, splitThree: -400, two: -10, openFour: -1e4 } },
  };
  const result = playMatch(
    game,
    loadAgent(game, upsideDown, { player: 'greedy' }),
    loadAgent(game, file, { player: 'greedy' }),
  );
  expect(result.interval[1]).toBeLessThan(0.5);
  expect(() => loadAgent(game, { ...file, model: { weights: { six: 1 } } })).toThrow('do not fit the game');
  expect(() => loadAgent(game, { ...file, model: {} })).toThrow('model.weights');
  expect(() => loadAgent(othello(), file)).toThrow('was trained for');
});

test('a game with no weights is refused with the remedy', async () => {
  await expect(tune({ game: kalah, steps: 1 })).rejects.toThrow('evaluate(state, weights)');
});

test('ga and greedy are built-in agents', async () => {
  const { score } = await match({
    game: 'gomoku:size=9',
    a: 'greedy',
    b: 'ga:form=paper,iterations=1,population=2',
    games: 20,
    workers: 1,
  });
  expect(score).toBeGreaterThan(0.8);
});
