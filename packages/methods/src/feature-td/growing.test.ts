import { readFileSync } from 'node:fs';
import { Random } from '@x/core';
import { chooseLayout, emptyTupleModel } from '@x/feature-td';
import { connectFour, defineGame, diceOverflow, othello, ticTacToe } from '@x/games';
import { inPlaceRunner } from '@x/runner';
import { TrainingLoop } from '@x/training/internal';
import { expect, test } from 'vitest';
import { pigTo } from '../../../../examples/games/pig.js';
import { packModel, readTuples } from './loader';
import { tunedTrainer } from './tuning';

const start = (game, recipe, state) =>
  TrainingLoop.start(
    game,
    inPlaceRunner(),
    { method: 'feature-td', settings: {}, seed: 1, ...recipe },
    state,
  );

async function stepped(loop, steps) {
  for (let step = 0; step < steps; step++) await loop.step();
  return loop;
}

test('a file gives back every weight of grown tables, the extremes too', () => {
  const [game, random] = [ticTacToe(), new Random(1)];
  const layout = { ...chooseLayout(game), stages: { from: [3, 6], few: 1 } };
  const weights = emptyTupleModel(game.board, layout).weights.map(() => random.below(65_536) - 32_768);
  const model = { layout, weights, growth: { positions: 7, times: 2 } };
  const read = readTuples(game, { model: JSON.parse(JSON.stringify(packModel(model))) });
  expect({ ...read, weights: read.weights.join() }).toEqual({ ...model, weights: weights.join() });
});

test("a run from the first release's agent grows, and one from that grows on", async () => {
  const released = JSON.parse(
    readFileSync(new URL('../../../../tests/agents/tuples-dice-overflow.json', import.meta.url), 'utf8'),
  );
  const [game, settings] = [diceOverflow(), { maxWeights: 1e5, deeper: 0 }];
  const first = (
    await stepped(await start(game, { from: { ...released, steps: 300 }, settings }), 14)
  ).agentFile();
  expect(first.settings).toMatchObject({ recipe: 'growing', margin: 0 });
  expect(first.model.layout.tuples.length).toBeGreaterThan(released.model.layout.tuples.length);
  const second = (await stepped(await start(game, { from: first }), 1)).agentFile();
  expect(second.model.layout).toEqual(first.model.layout);
  expect(second.model.growth.positions).toBeGreaterThan(first.model.growth.positions);
});

test.each([
  [connectFour(), { margin: 5 }, 'margin must be 0, since connect-four counts no margin'],
  [othello(), { recipe: 'fixed', variety: 0.1 }, 'variety does not apply to recipe=fixed'],
])('a setting that would do nothing is refused', (game, settings, message) =>
  expect(start(game, { settings })).rejects.toThrow(message),
);

test('tuning climbs to the settings that play best, and leaves pinned ones alone', async () => {
  // A stand-in learner, whose strength is how near its rate is to 2.
  const context = {
    seed: 1,
    tune: { pinned: ['lambda'] },
    outplays: async (a, b) => Math.abs(a.tuned.rate - 2) < Math.abs(b.tuned.rate - 2),
  };
  const learner = () => ({ step: async () => ({ games: 1 }), model: () => ({}), state: () => null });
  const trainer = tunedTrainer(context, { settings: { rate: 0.3, lambda: 0.7 }, start: learner });
  for (let step = 0; step < 3000; step++) await trainer.step(step);
  expect(Object.keys(trainer.model().tuned)).toEqual(['rate']);
  expect(Math.abs(trainer.model().tuned.rate - 2)).toBeLessThan(0.4);
});

test.each([ticTacToe(), defineGame(pigTo(12))].map((game) => [game.name, game]))(
  'a tuned run of %s resumes in mid-race to the same bytes',
  async (_, game) => {
    const recipe = { tune: { pinned: [] }, settings: { jobs: 1 } };
    const whole = await stepped(await start(game, recipe), 10);
    const resumed = await start(game, recipe, structuredClone(whole.state()));
    for (const loop of [whole, resumed]) await stepped(loop, 7);
    expect(whole.agentFile().model.tuned).toHaveProperty('rate');
    expect(resumed.agentFile()).toEqual(whole.agentFile());
  },
);

test('a method with nothing to tune says so', () =>
  expect(start(othello(), { method: 'ga', tune: { pinned: [] } })).rejects.toThrow('ga has none to tune'));
