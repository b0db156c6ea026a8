import { playMatch } from '@x/arena';
import { surveyMoves } from '@x/core/internal';
import { connectFour, defineGame, diceOverflow, gomoku, othello } from '@x/games';
import { loadAgent, train } from '@x/lab';
import { searchAgent } from '@x/minimax';
import { expect, test } from 'vitest';
import hex from '../../../../examples/games/hex.js';

const trained = async (options) => (await train({ tests: false, workers: 1, ...options })).agent;

test('a survey of moves finds captures, and squares that are empty but closed', () => {
  const games = [
    othello(),
    diceOverflow(),
    connectFour(),
    gomoku({ size: 9, opening: 'outside' }),
    defineGame(hex),
  ];
  expect(games.map((game) => Object.values(surveyMoves(game)))).toEqual([
    [true, true],
    [true, false],
    [false, false],
    [false, false],
    [false, false],
  ]);
});

test.each([
  ['neat', { depth: 1 }, 0.5],
  ['cppn', {}, 0.4],
])('%s learns Othello in 30 generations', async (method, budget, floor) => {
  const game = othello();
  const agent = loadAgent(game, await trained({ game: 'othello', method, steps: 30 }), budget);
  const terms = { games: 400, seed: 777, noise: 0.1, openingPlies: 0 };
  // Random play scores 19%.
  expect(playMatch(game, agent, game.baselines.heuristic, terms).interval[0]).toBeGreaterThan(floor);
});

test('hyperneat learns Dice Overflow on a small board, and so on a larger', async () => {
  const game = diceOverflow();
  const file = await trained({ game: 'dice-overflow:size=4', method: 'hyperneat', steps: 25 });
  const result = playMatch(game, loadAgent(game, file, { depth: 1 }), searchAgent(game, { depth: 1 }), {
    seed: 777,
  });
  expect(result.interval[0]).toBeGreaterThan(0.7);
});

test("differential evolution improves mlp-de's network", async () => {
  const game = diceOverflow();
  const start = await trained({
    game: 'dice-overflow',
    method: 'mlp-de',
    settings: { hidden: 16, backpropSteps: 8 },
    steps: 8,
  });
  const evolved = await trained({ game: 'dice-overflow', from: start, steps: 15 });
  const result = playMatch(game, loadAgent(game, evolved), loadAgent(game, start), { games: 400, seed: 777 });
  expect(result.interval[0]).toBeGreaterThan(0.57);
});

test("a population keeps its form, or on request takes the other's defaults", async () => {
  const recipe = { game: 'tic-tac-toe', method: 'cppn', steps: 1 };
  const from = await trained({ ...recipe, settings: { form: 'paper', population: 6 } });
  expect((await trained({ ...recipe, from })).settings).toEqual(from.settings);
  const moved = await trained({ ...recipe, from, settings: { form: 'tuned' } });
  expect(moved).toMatchObject({ settings: { form: 'tuned', species: 1 }, model: { landmarks: true } });
  expect((await trained({ ...recipe, game: 'check', from: moved })).settings.species).toBe(10);
  await expect(trained({ ...recipe, settings: { form: 'tuned', blueprints: 2 } })).rejects.toThrow(
    'need form=paper',
  );
});
