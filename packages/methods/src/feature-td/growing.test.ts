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

/** A stand-in learner, whose model is the games that it saw and a count of tuples. `scoreOf` is its strength. */
async function tuneStandIn(scoreOf, tunable) {
  let played = 0;
  const context = {
    seed: 1,
    tune: { pinned: ['lambda'] },
    run: async () => [++played],
    outplays: async (a, b, _games, _seed, lead) => scoreOf(a) - scoreOf(b) > lead,
  };
  const learner = (genes, saved, run) => {
    const state = { seen: 0, tuples: 1, ...saved };
    return {
      step: async () => ({ games: 1000, seen: (state.seen += (await run())[0]) }),
      model: () => ({ ...genes, ...state }),
      state: () => ({ ...state }),
    };
  };
  const settings = { rate: 0.3, lambda: 0.7 };
  const trainer = tunedTrainer(context, { settings, genes: ['rate', 'lambda'], start: learner, ...tunable });
  for (let step = 0; step < 1000; step++) await trainer.step(step);
  return { model: trainer.model(), played };
}

test('tuning climbs to the settings that play best, leaves pinned ones alone, and wastes no games', async () => {
  const { model, played } = await tuneStandIn(({ rate }) => -Math.abs(rate - 2));
  expect(Object.keys(model.tuned)).toEqual(['rate']);
  expect(Math.abs(model.tuned.rate - 2)).toBeLessThan(0.4);
  expect([played, model.seen]).toEqual([1000, (1000 * 1001) / 2]);
});

test('more tuples are kept only while they make up for their time', async () => {
  const mutations = [(state) => ({ ...state, tuples: state.tuples + 1 })];
  const scoreOf = ({ tuples }) => 0.05 * Math.min(tuples, 4);
  const tuplesAt = async (rules) =>
    (await tuneStandIn(scoreOf, { mutations, costOf: ({ tuples }) => rules + tuples })).model.tuples;
  expect([await tuplesAt(0), await tuplesAt(100)]).toEqual([1, 4]);
});

test.each([ticTacToe(), defineGame(pigTo(12))].map((game) => [game.name, game]))(
  'a tuned run of %s resumes with a child under way to the same bytes',
  async (_, game) => {
    const recipe = { tune: { pinned: [] }, settings: { jobs: 1 } };
    const whole = await stepped(await start(game, recipe), 8);
    expect(whole.state().trainer.child).toBeDefined();
    const resumed = await start(game, recipe, structuredClone(whole.state()));
    for (const loop of [whole, resumed]) await stepped(loop, 7);
    expect(whole.agentFile().model.tuned).toHaveProperty('rate');
    expect(resumed.agentFile()).toEqual(whole.agentFile());
  },
);

test('a method with nothing to tune says so', () =>
  expect(start(othello(), { method: 'ga', tune: { pinned: [] } })).rejects.toThrow('ga has none to tune'));
