import { playMatch } from '@x/arena';
import { randomAgent } from '@x/core';
import { othello, pawns, ticTacToe } from '@x/games';
import { searchAgent } from '@x/minimax';
import { expect, test } from 'vitest';
import { playLine } from '../../../../tests/random-play';
import { FeatureTables, generalFeatures, selfPlayRewards, wholeBoard } from '..';

const game = ticTacToe();
const stones = (position) => position.cells().filter(Boolean).length;
const scripted = (line) => ({ move: (position) => line[stones(position)] });

test('tables start empty at the default utility, grow when rewarded, and survive JSON', () => {
  const features = [stones, (position) => position.format()];
  const tables = new FeatureTables(features, 0.5);
  const [one, other] = ['a1', 'b2'].map((line) => playLine(game, line));
  expect([tables.size, tables.evaluate(one)]).toEqual([0, 0.5]);
  tables.reward(tables.describe(one), 2);
  const restored = new FeatureTables(features, 0.5, JSON.parse(JSON.stringify(tables.entries())));
  expect([restored.size, restored.evaluate(one), restored.evaluate(other)]).toEqual([2, 2.5, 1.5]);
});

test.each([
  ['flat', [0, 3, 1, 4, 2], [1, 1, 1, 1]],
  ['linear', [0, 3, 1, 4, 2], [1, 0.75, 0.5, 0.25]],
  ['exponential', [0, 3, 1, 4, 8, 5], [-1, -0.8, -0.64, -0.512]],
  ['flat', [0, 1, 2, 4, 3, 5, 7, 6, 8], []],
])('%s weights reward the last boards of %j', (weighting, line, amounts) => {
  const rewards = selfPlayRewards(
    game,
    new FeatureTables([stones]),
    scripted(line),
    { lastBoards: 4, weighting, exploration: 0 },
    1,
  );
  expect(rewards).toEqual(
    amounts.map((amount, age) => ({ values: [line.length - age], amount: expect.closeTo(amount) })),
  );
});

test('one general set has counts, lines, regions and mobility on all three games', () => {
  expect([game, othello(), pawns()].map((rules) => generalFeatures(rules).length)).toEqual([
    1 + 8 + 7 + 1,
    1 + 38 + 10 + 1,
    1 + 26 + 10 + 1,
  ]);
  const values = new FeatureTables(generalFeatures(game)).describe(playLine(game, 'a1 b2 b1'));
  expect([values[0], values[1], values.at(-1)]).toEqual([10_002, 2, 10_006]);
});

test.each([
  ['whole boards', game, () => wholeBoard, 6000],
  ['general features', pawns(), generalFeatures, 300],
  [
    "a user's features",
    game,
    () => [0, 1, 2, 3, 4, 5, 6, 7, 8].map((cell) => (position) => position.cells()[cell]),
    300,
  ],
])('%s learn to beat random play more often', (_, game, featuresOf, games) => {
  const evaluator = new FeatureTables(featuresOf(game));
  const search = searchAgent(game, { evaluator, depth: 1 });
  const measure = () => playMatch(game, search, randomAgent(game), { games: 2000, seed: 777 }).interval;
  const before = measure();
  for (let seed = 0; seed < games; seed++) {
    for (const { values, amount } of selfPlayRewards(
      game,
      evaluator,
      search,
      { lastBoards: 9, weighting: 'linear', exploration: 0.2 },
      seed,
    ))
      evaluator.reward(values, amount);
  }
  expect(measure()[0]).toBeGreaterThan(before[1]);
});

test('a feature that gives no value is named', () => {
  expect(() => new FeatureTables([stones, () => NaN]).describe(game.start())).toThrow('feature 2');
});
