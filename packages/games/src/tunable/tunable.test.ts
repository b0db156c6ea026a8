import { KernelMemory } from '@x/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { connectFour, defineGame, diceOverflow, gomoku, othello, pawns } from '..';
import kalah from '../../../../examples/games/kalah.js';
import { positionsOf } from '../../../../tests/random-play';

test.each(
  [diceOverflow(), othello(), connectFour(), pawns(), gomoku({ size: 8 })].map((game) => [game.name, game]),
)('every weight of %s counts, and the kernel reads any weights as its twin does', (_, game) => {
  const positions = fc.sample(positionsOf(game, 58), { numRuns: 120, seed: 1 }).map(game.parse);
  const memory = new KernelMemory();
  const rules = game.kernel(memory);
  for (const [name, weight] of Object.entries(game.evaluator.weights)) {
    const changed = game.evaluator.withWeights({ [name]: 1.37 * weight + 0.61 });
    const inKernel = changed.kernel(rules, memory);
    const values = positions.map((position) => Math.fround(changed.evaluate(position)));
    expect(
      positions.map((position) => (rules.load(position), inKernel())),
      name,
    ).toEqual(values);
    expect(
      positions.map((position) => Math.fround(game.evaluator.evaluate(position))),
      name,
    ).not.toEqual(values);
  }
});

test("a user's evaluate receives its weights, and bad ones are refused", () => {
  const rules = { ...kalah, weights: { seeds: 2 }, evaluate: ({ pits }, { seeds }) => seeds * pits[0] };
  const { evaluator, start } = defineGame(rules);
  expect([evaluator.evaluate(start()), evaluator.withWeights({ seeds: -1 }).evaluate(start())]).toEqual([
    8, -4,
  ]);
  expect(() => evaluator.withWeights({ seed: 1 })).toThrow('Did you mean "seeds"');
  expect(() => evaluator.withWeights({ seeds: NaN })).toThrow('seeds must be a number');
  for (const weights of [[1], {}, { seeds: '2' }, null])
    expect(() => defineGame({ ...rules, weights })).toThrow('weights must be');
  expect(() => defineGame({ ...rules, evaluate: undefined })).toThrow('need an evaluate');
});
