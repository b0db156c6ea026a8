import { Random } from '@x/core';
import { connectFour, defineGame, diceOverflow, othello } from '@x/games';
import { searchAgent } from '@x/minimax';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import kalah from '../../../../examples/games/kalah.js';
import { positionsOf } from '../../../../tests/random-play';
import { chooseLayout, createSelfPlay, createTupleLearner, emptyTupleModel, tupleEvaluator } from '..';
import { forEachRecord } from '../tuples/experience';
import { foldLookups } from '../tuples/folding';
import { tableSize, weightCount } from '../tuples/layout';
import { Audit } from './audit';
import { drawCandidates, rankCandidates } from './candidates';
import { carryOver } from './carry-over';
import { GrowingLearner } from './growing-learner';
import { mutateTuples } from './mutate';
import { plainSums } from './plain-audit.fixture';
import { splitStages, withFewStage } from './stages';

const bytesOf = (numbers) => Buffer.from(numbers.buffer, numbers.byteOffset, numbers.byteLength);

function setUp(game, positions = 3000) {
  const model = emptyTupleModel(game.board, chooseLayout(game, { maxWeights: 20_000 }));
  const play = createSelfPlay(game, model.layout, (evaluator) => searchAgent(game, { evaluator, depth: 1 }));
  const job = { positions, exploration: 0.2, lambda: 0.7, greed: 0.3 };
  return { model, batch: [1, 2].map((seed) => play(model.weights, { ...job, seed })) };
}

test('new stages and tuples change no value', () => {
  const game = othello();
  const { model, batch } = setUp(game);
  let [layout, learner] = [model.layout, createTupleLearner(game.board, model, { rate: 0.3 })];
  const positions = fc.sample(positionsOf(game, 58), 100).map(game.parse);
  const valuesOf = ({ latest }) => {
    const evaluator = tupleEvaluator(game.board, latest());
    return positions.map((position) => evaluator.evaluate(position));
  };
  for (const change of [
    () => ({ stages: splitStages(game, layout.stages, batch) }),
    () => ({ stages: withFewStage(game, layout.stages, batch) }),
    () => ({ tuples: [...layout.tuples, ...drawCandidates(game, layout.tuples, 3, 800, new Random(1))] }),
    () => ({ stages: splitStages(game, layout.stages, batch) }),
  ]) {
    learner.learn(batch);
    const [before, next] = [valuesOf(learner), { ...layout, ...change() }];
    expect(weightCount(next)).toBeGreaterThan(weightCount(layout));
    const state = carryOver(layout, next, learner.state());
    [layout, learner] = [
      next,
      createTupleLearner(game.board, emptyTupleModel(game.board, next), { rate: 0.3, state }),
    ];
    expect(valuesOf(learner)).toEqual(before);
  }
  expect(layout.stages.from.map((first) => Math.round((first - 4) / 15))).toEqual([1, 2, 3]);
});

test('only a board that fills up and has captures gets a stage for a side with few pieces', () => {
  const hasFew = (game) => withFewStage(game, undefined, setUp(game).batch) !== undefined;
  expect([othello(), connectFour(), diceOverflow()].map(hasFew)).toEqual([true, false, false]);
});

test('an audit finds the tuple that the errors depend on, and its kernel equals its twin', () => {
  const game = connectFour();
  const { model, batch } = setUp(game, 20_000);
  const tuples = drawCandidates(game, model.layout.tuples, 12, 100, new Random(2));
  const isOften = ({ cells }) => cells.every((cell) => cell >= 21);
  const wanted = tuples.find(isOften);
  const [layout, random] = [{ tuples, byTurn: false }, new Random(3)];
  const halves = batch.map(({ records }) => {
    const view = new DataView(records.buffer);
    forEachRecord(records, 42, (cells) => {
      const isOdd = wanted.cells.filter((cell) => cells[cell] > 0).length % 2;
      view.setFloat32(cells.byteOffset + cells.length, isOdd - 1 + random.float(), true);
    });
    return records;
  });
  const audit = new Audit(game.board, layout);
  halves.forEach((records, half) => audit.gather(half, records));
  expect(bytesOf(audit.sums()).equals(bytesOf(plainSums(game.board, layout, halves)))).toBe(true);
  expect(rankCandidates(game.board, tuples, audit.gains())[0]).toBe(wanted);
});

test.each([othello(), diceOverflow(), defineGame(kalah)].map((game) => [game.name, game]))(
  'shapes drawn for %s are new, and fit their table',
  (_, game) => {
    const { tuples } = chooseLayout(game);
    const drawn = drawCandidates(game, tuples, 20, 20_000, new Random(1));
    const keys = [...tuples, ...drawn]
      .filter(({ tally }) => !tally)
      .map(({ cells }) => cells.toSorted().join());
    expect([drawn.length, new Set(keys).size]).toEqual([20, keys.length]);
    expect(Math.max(...drawn.map(tableSize))).toBeLessThanOrEqual(20_000);
  },
);

test('tables grow within their limit, and a saved state carries on to the same bits in mid-audit', () => {
  const game = connectFour();
  const { model, batch } = setUp(game, 50_000);
  const options = { rate: 0.3, maxWeights: 26_000, learnsMargins: false, seed: 1 };
  const whole = new GrowingLearner(game, model, options);
  while (!whole.state().audit) whole.learn(batch);
  whole.learn(batch);
  const resumed = new GrowingLearner(game, model, { ...options, state: structuredClone(whole.state()) });
  for (let step = 0; step < 4; step++) for (const learner of [whole, resumed]) learner.learn(batch);
  const { layout, weights } = whole.averaged();
  expect(layout.tuples.length).toBeGreaterThan(model.layout.tuples.length);
  expect(weights.length).toBeLessThanOrEqual(options.maxWeights);
  expect(bytesOf(resumed.averaged().weights).equals(bytesOf(weights))).toBe(true);
});

function taught(game, maxWeights = 1e6) {
  const { model, batch } = setUp(game);
  const learner = new GrowingLearner(game, model, { rate: 0.3, maxWeights, learnsMargins: false, seed: 1 });
  learner.learn(batch);
  return { learner, batch };
}

test("rounding the agent's weights favours neither side", () => {
  const { learner } = taught(othello());
  const [exact, { weights }] = [learner.state().averages, learner.averaged()];
  const errors = [...weights].flatMap((weight, index) => (exact[index] ? weight - 512 * exact[index] : []));
  expect(errors.length).toBeGreaterThan(5000);
  expect(Math.abs(errors.reduce((sum, error) => sum + error) / errors.length)).toBeLessThan(0.06);
});

test('tables with little room left take no tiny tuples', () => {
  const game = connectFour();
  const { layout } = taught(game).learner;
  const { learner, batch } = taught(game, Math.round(1.09 * weightCount(layout)));
  while (learner.positions < 700_000) learner.learn(batch);
  expect(learner.averaged().growth.times).toBeGreaterThan(2);
  expect(learner.layout.tuples).toEqual(layout.tuples);
});

test('a mutation adds parts that cost no look-up in play, adds shapes, or drops tuples', () => {
  const game = connectFour();
  const state = taught(game).learner.state();
  const change = (kind) => {
    const [before, after] = [state, mutateTuples(game, state, { kind, maxWeights: 1e6 }, new Random(1))].map(
      ({ layout }) => [layout.tuples.length, foldLookups(game.board, layout).lookups.count],
    );
    return after.map((count, index) => Math.sign(count - before[index]));
  };
  expect([change('parts'), change('shapes')[0], change('fewer')]).toEqual([[1, 0], 1, [-1, -1]]);
  for (const kind of ['parts', 'shapes'])
    expect(
      mutateTuples(game, state, { kind, maxWeights: state.averages.length }, new Random(1)),
    ).toBeUndefined();
});
