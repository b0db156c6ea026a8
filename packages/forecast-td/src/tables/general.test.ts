import { playMatch, playScore } from '@x/arena';
import { Random, randomAgent } from '@x/core';
import { emptyGeneralModel } from '@x/forecast-td';
import { trainForecaster } from '@x/forecast-td/train';
import { defineGame } from '@x/games';
import { createSolver, searchAgent } from '@x/minimax';
import { expect, test } from 'vitest';
import twenty48 from '../../../../examples/games/2048.js';
import { fourColours } from '../../../../examples/games/four-colours.js';
import { pigTo } from '../../../../examples/games/pig.js';

async function learn(rules, steps, seed = 1) {
  const game = defineGame(rules);
  const { forecaster, model } = await trainForecaster(game, { steps, seed, settings: { jobs: 4 } });
  return { game, layout: model.layout, agent: searchAgent(game, { forecaster, depth: 1 }) };
}

test.each([1, 2])(
  "Pig's seats share tables whose values lie near the exact ones, from seed %i",
  async (seed) => {
    const { game, layout, agent } = await learn(pigTo(30), 30, seed);
    expect([layout.byTurn, layout.undecided]).toEqual([false, undefined]);
    // No game reaches a banked score of 1, so its value can only come from those near it.
    for (const state of [
      { banked: [1, 22], pot: 5, player: 0 },
      { banked: [1, 22], pot: 0, player: 1 },
      { banked: [15, 16], pot: 9, player: 1 },
    ]) {
      const position = game.parse(JSON.stringify(state));
      expect(Math.abs(agent.analyse(position).value - createSolver(game)(position).value)).toBeLessThan(0.08);
    }
    expect(
      playMatch(game, agent, randomAgent(game), { seed: 9, openingPlies: 0 }).interval[0],
    ).toBeGreaterThan(0.55);
  },
);

test('four seats learn to take far more than their share', async () => {
  const { game, layout, agent } = await learn(fourColours(4, 6), 20);
  expect(layout.byTurn).toBe(false);
  expect(playMatch(game, agent, randomAgent(game), { seed: 9, games: 60 }).interval[0]).toBeGreaterThan(
    0.375,
  );
});

test('2048 is judged before the new tile, by the score still to come', async () => {
  const { game, layout, agent } = await learn(twenty48, 8);
  expect(layout.undecided.slice(0, 16).map((state) => game.board.states[state].value)).toEqual(
    Array(16).fill(0),
  );
  expect(layout.running.factor).toBe(1);
  const [learned, careless] = [agent, randomAgent(game)].map((player) =>
    playScore(game, player, { games: 10, seed: 9 }),
  );
  expect(learned.interval[0]).toBeGreaterThan(careless.interval[1]);
});

/** A runner on a track, which a die carries on: the board after the move and before the die shows nothing of where it was. */
const track = {
  name: 'track',
  players: 1,
  start: () => ({ squares: [1, ...Array(15).fill(0)], turns: 0 }),
  turn: () => 0,
  moves: () => [2, 4],
  play({ squares, turns }, sides, random) {
    const to = Math.min(15, squares.indexOf(1) + 1 + random.below(sides));
    return { squares: squares.map((_, square) => Number(square === to)), turns: turns + 1 };
  },
  result: ({ squares, turns }) => (squares[15] === 1 ? -turns : undefined),
};

test('where chance moves a piece, nothing is blanked, and a score below zero is learned as well', async () => {
  const { game, layout, agent } = await learn(track, 10);
  expect(layout.undecided).toBeUndefined();
  const start = game.start(new Random(1));
  expect(playScore(game, agent, { games: 200, seed: 9 }).score).toBeGreaterThan(
    createSolver(game)(start).value - 0.4,
  );
});

test("tables that do not fit a game's board are refused", async () => {
  const { layout } = await learn(pigTo(30), 1);
  expect(() => emptyGeneralModel(defineGame(track), layout)).toThrow('do not fit');
});
