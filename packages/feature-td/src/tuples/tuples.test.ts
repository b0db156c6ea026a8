import { playMatch } from '@x/arena';
import { hostRules, KernelMemory, Random } from '@x/core';
import { connectFour, defineGame, diceOverflow, gomoku, othello, pawns, ticTacToe } from '@x/games';
import { searchAgent } from '@x/minimax';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import kalah from '../../../../examples/games/kalah.js';
import { positionsOf, seeds } from '../../../../tests/random-play';
import {
  chooseLayout,
  createSelfPlay,
  createTupleLearner,
  emptyTupleModel,
  explainTuples,
  isLongGame,
  tupleEvaluator,
} from '..';
import { classify } from './classes';
import { indexShare, tableSize, weightCount } from './layout';

const JOB = { positions: 150, exploration: 0.12, lambda: 0.7 };

function randomModel(game) {
  const stages = { from: [8, 14], few: 2 };
  const model = emptyTupleModel(game.board, { ...chooseLayout(game, { maxWeights: 15_000 }), stages });
  const random = new Random(1);
  return { ...model, weights: model.weights.map(() => random.below(201) - 100) };
}

/** The definition: swap sides for the second player, then add each mirror image of each tuple. */
function valueByDefinition({ board }, { layout, weights }, position) {
  const [cells, turn] = [position.cells(), position.turn()];
  const view =
    turn === 1 && board.swap
      ? cells.map((_, cell) => board.swap.states[cells[board.swap.cells[cell]]])
      : cells;
  const [fewer, more] = [0, 1]
    .map((side) => cells.filter((state) => board.states[state].owner === side).length)
    .sort((a, b) => a - b);
  const stage = fewer <= 2 && more > 4 ? 3 : Number(fewer + more >= 8) + Number(fewer + more >= 14);
  let offset =
    (layout.byTurn ? 2 * stage + turn : stage) *
    layout.tuples.reduce((sum, tuple) => sum + tableSize(tuple), 0);
  let sum = 0;
  for (const tuple of layout.tuples) {
    for (const symmetry of board.symmetries)
      sum +=
        weights[
          tuple.cells.reduce(
            (index, cell, place) => index + indexShare(tuple, place, view[symmetry[cell]]),
            offset,
          )
        ];
    offset += tableSize(tuple);
  }
  return ((turn === 0 ? sum : -sum) + 0) / 512;
}

function learn(game, batches, positions) {
  const model = emptyTupleModel(game.board, chooseLayout(game));
  const learner = createTupleLearner(game.board, model, { rate: 0.3 });
  const play = createSelfPlay(game, model.layout, (evaluator) => searchAgent(game, { evaluator, depth: 1 }));
  for (let seed = 0; seed < batches; seed++)
    learner.learn([play(learner.latest().weights, { ...JOB, positions, seed })]);
  return { untrained: model, trained: learner.averaged() };
}

describe.each(
  [diceOverflow(), othello(), connectFour(), pawns(), defineGame(kalah)].map((game) => [game.name, game]),
)('on %s', (_, game) => {
  const model = randomModel(game);

  test('the incremental sum, plain and in the kernel, equals its definition', () => {
    const evaluator = tupleEvaluator(game.board, model);
    const memory = new KernelMemory();
    const rules = game.kernel?.(memory) ?? hostRules(game, memory);
    const inKernel = evaluator.kernel(rules, memory);
    fc.assert(
      fc.property(positionsOf(game, 60), (text) => {
        const position = game.parse(text);
        const expected = valueByDefinition(game, model, position);
        rules.load(position);
        expect([evaluator.evaluate(position), inKernel()]).toEqual([expected, expected]);
      }),
    );
  });

  test('self-play and learning give the same bits in the kernels and their twins', () => {
    const paths = [false, true].map((plain) => ({
      play: createSelfPlay(game, model.layout, (evaluator) => ({
        ...searchAgent(game, { evaluator, depth: 2 }),
        ...(plain && { kernel: undefined }),
      })),
      learner: createTupleLearner(game.board, model, { rate: 0.3, plain, earlierBatches: 20 }),
    }));
    const varied = { starts: 0.5, revisits: 0.5, greed: 0.5, variety: 0.2 };
    const margins = { marginUnit: game.start().margin ? 20 : 0, exactMoves: 1 };
    const JOBS = [
      {},
      varied,
      { ...varied, ...margins },
      { ...varied, ...margins, exactMoves: 4, isOnePly: true },
    ];
    let run = 0;
    fc.assert(
      fc.property(seeds, (seed) => {
        const job = { ...JOB, ...JOBS[run++], seed };
        const [tuned, twin] = paths.map(({ play, learner }) => {
          const experience = play(learner.latest().weights, job);
          learner.learn([experience]);
          return [
            experience.games,
            Buffer.from(experience.records).toString('hex'),
            learner.latest().weights.join(),
            learner.averaged().weights.join(),
          ];
        });
        expect(tuned).toEqual(twin);
        expect(tuned[2]).not.toBe(model.weights.join());
      }),
      { numRuns: 4 },
    );
  });
});

test.each([
  ['othello', othello(), (game) => game.baselines.heuristic],
  ['dice-overflow', diceOverflow(), (game) => searchAgent(game, { depth: 1 })],
  ['kalah', defineGame(kalah), (game) => searchAgent(game, { depth: 4 })],
])('self-play alone learns to beat a baseline at %s', (_, game, opponent) => {
  const { untrained, trained } = learn(game, 120, 4000);
  const [before, after] = [untrained, trained].map((model) =>
    playMatch(
      game,
      searchAgent(game, { evaluator: tupleEvaluator(game.board, model), depth: 1 }),
      opponent(game),
      { games: 300, seed: 777 },
    ),
  );
  expect(before.interval[1]).toBeLessThan(0.5);
  expect(after.interval[0]).toBeGreaterThan(0.55);
});

test("the explanation finds that Othello's corners are worth most", () => {
  const game = othello();
  const positions = fc.sample(positionsOf(game, 58), 200).map(game.parse);
  const { cellWorth, patterns } = explainTuples(game, learn(game, 60, 4000).trained, positions);
  expect([0, 7, 56, 63]).toContain(cellWorth.indexOf(Math.max(...cellWorth)));
  expect([patterns[0].weight > 0, patterns.at(-1).weight < 0]).toEqual([true, true]);
});

test('tuples shrink to the stated size and cover the board, and an oversized table is refused', () => {
  for (const game of [ticTacToe(), diceOverflow({ size: 9 }), connectFour(), gomoku({ size: 15 })]) {
    for (const maxWeights of [20_000, 1_000_000]) {
      const layout = chooseLayout(game, { maxWeights });
      const covered = layout.tuples
        .filter(({ tally }) => !tally)
        .flatMap(({ cells }) =>
          game.board.symmetries.flatMap((symmetry) => cells.map((cell) => symmetry[cell])),
        );
      expect(weightCount(layout)).toBeLessThanOrEqual(maxWeights);
      expect(new Set(covered).size).toBe(game.board.coordinates.length);
    }
  }
  const huge = {
    tuples: [{ cells: [...new Array(20).keys()], classes: [0, 1, 2] }],
    byTurn: false,
  };
  expect(() => emptyTupleModel(othello().board, huge)).toThrow('the limit is 65536');
  expect(() => chooseLayout(gomoku(), { maxWeights: 100 })).toThrow('fit in 100 weights');
});

test('classes merge rare neighbours, and never the two sides', () => {
  expect(classify(diceOverflow().board, [50, 1, 1, 9, 9, 9, 30, 1, 1, 9, 9, 9, 30], 5)).toEqual([
    0, 1, 1, 1, 1, 1, 2, 3, 3, 3, 3, 3, 4,
  ]);
});

test('a game is long only if it lasts, and does not just fill its board', () => {
  expect([diceOverflow(), pawns({ rows: 8, cols: 8 }), gomoku()].map(isLongGame)).toEqual([
    true,
    false,
    false,
  ]);
});
