import { hostRules, KernelMemory, legalMoves, OVER, Random } from '@x/core';
import { defineGame, othello } from '@x/games';
import { expect, test } from 'vitest';
import breakthrough from '../../../../examples/games/breakthrough.js';
import hex from '../../../../examples/games/hex.js';
import { chooseLayout, emptyTupleModel, tupleEvaluator } from '..';
import { Foresight } from './foresight';

/** Along random games: how often the shortlist has the tables' best move, and the share of moves really played. */
function follow(game) {
  const random = new Random(1);
  const { layout, weights } = emptyTupleModel(game.board, chooseLayout(game, { maxWeights: 30_000 }));
  const evaluator = tupleEvaluator(game.board, {
    layout,
    weights: weights.map(() => random.below(201) - 100),
  });
  const memory = new KernelMemory();
  const foresight = new Foresight(game, evaluator, hostRules(game, memory), memory);
  foresight.begin(2);
  let [position, listed, played, right, plies, kept] = [game.start(), 0, 0, 0, 0, 0];
  while (plies < 400) {
    const moves = legalMoves(game, position);
    const values = moves.map((move) => {
      const sign = 1 - 2 * position.turn();
      position.play(move);
      const value = position.turn() === OVER ? NaN : sign * evaluator.evaluate(position);
      position.undo();
      return value;
    });
    if (moves.length > 4 && !values.includes(NaN)) {
      const [list, counted] = [Int32Array.from(moves), position];
      const watched = Object.fromEntries(
        ['cells', 'turn', 'undo', 'result'].map((name) => [name, () => counted[name]()]),
      );
      kept = foresight.shortlist({ ...watched, play: (move) => (played++, counted.play(move)) }, list);
      right += Number(
        list.subarray(0, kept).some((move) => values[moves.indexOf(move)] === Math.max(...values)),
      );
      [listed, plies] = [listed + moves.length, plies + 1];
    }
    position.play(moves[random.below(moves.length)]);
    if (position.turn() === OVER) position = game.start();
  }
  return { right: right / plies, played: played / listed, kept };
}

test.each([hex, breakthrough])('in $name, the best move is found with few of them played', (rules) => {
  const { right, played, kept } = follow(defineGame(rules));
  expect([right, kept]).toEqual([1, 2]);
  expect(played).toBeLessThan(0.2);
});

test('where a move changes other cells each time, no guess is trusted, and guessing stops', () => {
  const { right, kept } = follow(othello());
  expect([right, kept > 4]).toEqual([1, true]);
});
