import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deriveSeed } from '@x/core';
import { ticTacToe } from '@x/games';
import { loadAgent, loadGame, match, train } from '@x/lab';
import { describe, expect, test } from 'vitest';
import kalah from '../../../examples/games/kalah.js';
import { examplePath, temporaryFolder } from '../../../tests/program';
import { BASELINE_SEED } from './training-loop';

const SMALL_NETWORK = { hidden: 20, backpropSteps: 4, population: 4, challenge: 4 };

describe.each([
  ['tuples', 'othello', {}],
  ["the paper's tables", 'pawns', { settings: { features: 'general' } }],
  ['mlp-de, through pruning and evolution', 'dice-overflow', { method: 'mlp-de', settings: SMALL_NETWORK }],
  ["tuples on a user's game", examplePath('kalah-boardgame'), {}],
  [
    "mlp-de on a user's game",
    examplePath('kalah'),
    { method: 'mlp-de', settings: { ...SMALL_NETWORK, teacher: 'mcts:nodes=4' } },
  ],
])('%s', (_, game, recipe) => {
  const bytes = async (options) =>
    JSON.stringify((await train({ game, tests: false, ...recipe, ...options })).agent);

  test('gives the same bytes on one thread and two, and others for another seed', async () => {
    const one = await bytes({ steps: 6, workers: 1 });
    expect((await bytes({ steps: 6, workers: 2 })) === one).toBe(true);
    expect(JSON.parse(await bytes({ steps: 6, workers: 1, seed: 2 })).model).not.toEqual(
      JSON.parse(one).model,
    );
  });

  test('repeats a timed and tested run from its count of steps', async () => {
    // The baselines come after the agent is made.
    const stop = new AbortController();
    const onProgress = ({ phase, done }) => phase === 'baselines' && done > 0 && stop.abort();
    const timed = await bytes({ seconds: 0.2, workers: 1, tests: true, signal: stop.signal, onProgress });
    expect((await bytes({ steps: JSON.parse(timed).steps, workers: 1 })) === timed).toBe(true);
  });
});

test('every baseline is met from the real start too, as `match` would play it', async () => {
  const [game, out] = ['connect-four', temporaryFolder()];
  const { agent, baselines } = await train({ game, steps: 3, workers: 1, out });
  const terms = { game, a: `${join(out, 'agent.json')}:depth=1`, b: 'random', workers: 1 };
  const seed = deriveSeed(agent.seed, BASELINE_SEED);
  const { fromStart, opponent, budget, ...opened } = baselines[0];
  expect([opponent, budget]).toEqual(['random', { depth: 1 }]);
  expect(await match({ ...terms, seed, games: 200 })).toMatchObject(opened);
  expect(await match({ ...terms, seed, games: 100, openingPlies: 0, noise: 0.03 })).toMatchObject(fromStart);
  for (const baseline of baselines) expect(baseline.fromStart.distinctGames).toBeGreaterThan(1);
  expect(readFileSync(join(out, 'report.html'), 'utf8')).toContain('v random, real start');
});

test('carrying on starts from the earlier strength, and adds to it', async () => {
  const game = 'dice-overflow';
  const score = (agent) => match({ game, a: agent, b: 'highest', games: 1000, seed: 777 });
  const recipe = { game, method: 'mlp-de', settings: { hidden: 32 }, tests: false };
  const first = await train({ ...recipe, steps: 8 });
  const second = await train({ game, from: first.agent, steps: 20, tests: false });
  expect(second.agent).toMatchObject({
    method: 'mlp-de',
    steps: 20,
    earlierSteps: 8,
    settings: { hidden: 32 },
  });
  expect((await score(second.agent)).interval[0]).toBeGreaterThan((await score(first.agent)).interval[1]);
  await expect(train({ game, from: first.agent, settings: { hidden: 8 } })).rejects.toThrow(
    'hidden cannot change',
  );
  await expect(train({ game, from: first.agent, method: 'feature-td' })).rejects.toThrow('cannot carry on');
});

test('carrying tables on for a step keeps what they learned', async () => {
  const game = await loadGame('dice-overflow');
  const { agent } = await train({ game: 'dice-overflow', steps: 60, tests: false });
  const results = await Promise.all(
    [agent, undefined].map((from) => train({ game: 'dice-overflow', from, steps: 1, tests: false })),
  );
  const [carried, fresh] = await Promise.all(
    results.map((result) =>
      match({ game, a: loadAgent(game, result.agent, { depth: 1 }), b: 'highest', games: 200 }),
    ),
  );
  expect(carried.interval[0]).toBeGreaterThan(0.85);
  expect(fresh.interval[1]).toBeLessThan(0.85);
});

test("differential evolution alone, in the paper's form, improves a random network", async () => {
  const settings = { form: 'paper', backpropSteps: 0, hidden: 8, population: 12, spread: 0.5 };
  const scores = [];
  for (const steps of [1, 150]) {
    const { agent } = await train({ game: 'dice-overflow', method: 'mlp-de', settings, steps, tests: false });
    scores.push(await match({ game: 'dice-overflow', a: agent, b: 'random', games: 1000, seed: 777 }));
  }
  expect(scores[1].interval[0]).toBeGreaterThan(scores[0].interval[1]);
});

test('mlp-de stops on a count of generations or a success rate', async () => {
  const run = (settings) =>
    train({
      game: 'dice-overflow',
      method: 'mlp-de',
      settings: { ...SMALL_NETWORK, ...settings },
      steps: 9,
      tests: false,
      workers: 1,
    });
  expect(await run({ generations: 2 })).toMatchObject({ steps: 6, stopped: 'generations' });
  expect(await run({ successRate: 0.3 })).toMatchObject({ steps: 5, stopped: 'success rate' });
  expect(await run({ successRate: 1 })).toMatchObject({ steps: 9, stopped: 'budget' });
});

test.each(['tic-tac-toe', 'othello', 'connect-four', 'pawns', 'gomoku:size=9'])(
  'mlp-de learns %s',
  async (game) => {
    const { agent } = await train({
      game,
      method: 'mlp-de',
      settings: { hidden: 32, teacher: 'search:depth=2' },
      steps: 14,
      tests: false,
    });
    expect((await match({ game, a: agent, b: 'random', games: 400, seed: 777 })).interval[0]).toBeGreaterThan(
      0.55,
    );
  },
);

test("a test comes every so many games, against an evaluator that errs, with the game's own features", async () => {
  const game = { ...ticTacToe(), features: [(position) => position.cells()[4]] };
  const notes = [];
  const { curve, agent } = await train({
    game,
    settings: { features: 'own' },
    steps: 4,
    testEvery: 32,
    testAgainst: 'search:depth=2,errs=0.5',
    onNote: (note) => notes.push(note),
  });
  expect(curve.map(({ games, opponent }) => [games, opponent])).toEqual(
    [32, 64].map((games) => [games, 'search:depth=2,errs=0.5']),
  );
  expect(notes).toEqual([expect.stringContaining('one thread')]);
  expect(agent.model.tables).toHaveLength(1);
  expect(() => loadAgent(ticTacToe(), agent)).toThrow('export `features`');
});

test("the report keeps a user's text as text, and says when the agent is no better", async () => {
  const out = temporaryFolder();
  const name = '</title><script>alert(1)</script>';
  // Every game is drawn, so nothing can be better than anything.
  await train({
    game: { ...kalah, name, result: (state) => (kalah.result(state) === undefined ? undefined : 0) },
    seconds: 0.1,
    out,
  });
  const report = readFileSync(join(out, 'report.html'), 'utf8');
  expect(report).not.toContain('<script');
  for (const text of [
    '&lt;script&gt;',
    'no better than search',
    'no better than mcts',
    'Learning curve',
    'What was learned',
    '<svg',
  ])
    expect(report).toContain(text);
});

test('rules that throw in mid-run leave the agent so far', async () => {
  const out = temporaryFolder();
  let isBroken = false;
  const game = { ...kalah, play: (state, pit) => (isBroken ? state.missing.pit : kalah.play(state, pit)) };
  await expect(
    train({ game, steps: 9, out, tests: false, onProgress: ({ done }) => (isBroken = done > 0.3) }),
  ).rejects.toThrow('the rules of "kalah" threw');
  expect(JSON.parse(readFileSync(join(out, 'agent.json'), 'utf8')).steps).toBe(3);
});
