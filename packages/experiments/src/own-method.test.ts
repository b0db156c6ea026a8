import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { legalMoves, Random } from '@x/core';
import {
  loadAgent,
  loadGame,
  loadOwnAgent,
  match,
  openAgent,
  readWeights,
  run,
  train,
  withWeights,
} from '@x/lab';
import { searchAgent } from '@x/minimax';
import { expect, test } from 'vitest';
import { root, temporaryFolder } from '../../../tests/program';

const SMALL = { game: 'tic-tac-toe', seeds: 2, budget: { steps: 1 }, opponents: ['random'], testGames: 60 };
const here = (change, options) => run({ experiment: { ...SMALL, ...change }, workers: 1, ...options });
const idle = (agent) => (context) => ({ step: () => 1, agent: agent(context), state: () => 0 });
const searcher = idle(
  ({ game }) =>
    (budget = { depth: 1 }) =>
      searchAgent(game, budget),
);
const firstMover = idle(({ game }) => () => ({ move: (position) => legalMoves(game, position)[0] }));
const csvOf = (out) => {
  const [header, ...lines] = readFileSync(join(out, 'results.csv'), 'utf8').trim().split('\n');
  return lines.map((line) =>
    Object.fromEntries(line.split(',').map((cell, at) => [header.split(',')[at], cell])),
  );
};

test("`testWith` reaches one's own agent and a fixed one, and the report prints it only there", async () => {
  const out = temporaryFolder();
  const lazy = idle(({ game }) => (budget) => ({
    move: (...given) => searchAgent(game, budget).move(...given),
  }));
  const arms = [
    { name: 'own', method: searcher },
    { name: 'lazy', method: lazy },
    { agent: 'search' },
    { agent: 'search:depth=4' },
    { agent: 'search:depth=1' },
    { agent: 'random' },
  ];
  const { finals } = await here({ seeds: 1, testWith: { depth: 4 }, arms }, { out });
  const scores = finals.map(({ score }) => score);
  expect(scores.slice(0, 3)).toEqual([scores[3], scores[3], scores[3]]);
  expect(scores[4]).not.toBe(scores[3]);
  expect(readFileSync(join(out, 'report.html'), 'utf8').match(/openings, depth=4/g)).toHaveLength(3);
});

test.each([
  [{ testWith: { ms: 5 }, arms: [{ method: firstMover }] }, /does not use the ms that it is given/],
  [
    {
      testWith: { depth: 2, ms: 5 },
      arms: [
        {
          method: idle(
            ({ game }) =>
              ({ depth }) =>
                searchAgent(game, { depth }),
          ),
        },
      ],
    },
    /not use the ms/,
  ],
  [{ arms: [{ agent: 'random', testWith: { depth: 2 } }] }, /`testWith` does nothing for the arm "random"/],
  [{ testWith: { depth: 2 }, arms: [{ agent: 'search:depth=3' }] }, /`testWith` does nothing for any arm/],
  [{ arms: [{ test: () => 1 }] }, /`test` does nothing/],
  [{ arms: [{ method: () => ({ step() {} }) }] }, /gave no agent/],
  [{ arms: [{ method: firstMover, from: 'missing.json' }] }, /cannot read .*missing.json/],
  [
    {
      arms: [
        { name: 'a', agent: 'random' },
        { method: firstMover, from: 'a' },
      ],
    },
    /earlier arm that trains/,
  ],
])('what would be ignored is refused before any work: %#', async (change, cause) => {
  let hasBegun = false;
  await expect(here(change, { onProgress: () => (hasBegun = true) })).rejects.toThrow(cause);
  expect(hasBegun).toBe(false);
});

test("one's own agent is saved, and with its module plays the very games of its test, on threads", async () => {
  const folder = temporaryFolder();
  const module = join(root, 'examples/experiments/new-learner.js');
  const { default: example } = await import(module);
  const change = {
    ...example,
    seeds: 1,
    budget: { steps: 10 },
    checkpoints: 1,
    testGames: 20,
    arms: example.arms.slice(0, 1),
  };
  const { finals, warnings } = await here(change, { out: folder });
  expect(warnings).toEqual([]);
  const path = join(folder, 'agents', '1-pairs-seed-0.json');
  const seed = Number(/,(\d+),0\.004,/.exec(readFileSync(join(folder, 'results.csv'), 'utf8'))[1]);
  const request = { game: 'connect-four', b: example.opponents[0], games: 20, seed };
  const game = await loadGame('connect-four');
  const played = async (a, workers = 1) => {
    const games = [];
    return [(await match({ ...request, a, workers, onGame: ({ moves }) => games.push(moves) })).score, games];
  };
  const loaded = await played(await loadOwnAgent(game, path, example.arms[0].method));
  expect(loaded[0]).toBe(finals[0].score);
  expect(await played(`${path}:module=${module},depth=1`, 2)).toEqual(loaded);
  expect(await played(`${path}:module=${module},depth=2`)).not.toEqual(loaded);
  await expect(openAgent(game, path)).rejects.toThrow(/FILE:module=/);
  await expect(openAgent(await loadGame('othello'), `${path}:module=${module}`)).rejects.toThrow(
    /trained for/,
  );
});

test("an arm's own features come back from its module too", async () => {
  const folder = temporaryFolder();
  const [file, out] = [join(folder, 'features.mjs'), join(folder, 'out')];
  writeFileSync(
    file,
    `export default { ...${JSON.stringify(SMALL)}, arms: [{ features: [(at) => at.format()] }] };`,
  );
  const { rows } = await run({ experiment: file, out, workers: 1 });
  const a = `${join(out, 'agents', '1-arm-seed-0.json')}:module=${file},depth=1`;
  const request = { game: SMALL.game, a, b: 'random', games: 60, seed: csvOf(out)[0].test_seed, workers: 1 };
  expect((await match(request)).score).toBe(rows[0].score);
});

test('the seed and the settings in the results repeat a trial with `train`', async () => {
  const out = temporaryFolder();
  await here(
    { budget: { steps: 2 }, checkpoints: 1, arms: [{ name: 'td', settings: { lambda: 0.5 } }] },
    { out },
  );
  const row = csvOf(out)[1];
  const saved = JSON.parse(readFileSync(join(out, 'agents', '1-td-seed-1.json'), 'utf8'));
  const report = readFileSync(join(out, 'report.html'), 'utf8');
  for (const [key, value] of Object.entries(saved.settings)) {
    expect(row[`setting_${key}`]).toBe(String(value));
    expect(report).toContain(`${key}=${value}`);
  }
  const request = { game: SMALL.game, settings: { lambda: 0.5 }, steps: 2, tests: false, workers: 1 };
  expect((await train({ ...request, seed: Number(row.trial_seed) })).agent).toEqual(saved);
  expect([row.seed, report.includes(row.trial_seed)]).toEqual(['1', true]);
});

test("a fixed agent's defaults are among the settings in force", async () => {
  const out = temporaryFolder();
  await here({ seeds: 1, testGames: 2, arms: [{ agent: 'search' }, { agent: 'mcts:nodes=9' }] }, { out });
  expect(csvOf(out)).toMatchObject([
    { setting_level: '7', setting_nodes: '' },
    { setting_level: '', setting_nodes: '9', setting_exploration: '1.2' },
  ]);
});

test("one's own method starts from an arm or a file, and can give back an agent file with other weights", async () => {
  const out = temporaryFolder();
  const scaled = ({ game, from, settings: { by } }) => {
    const weights = readWeights(game, from).map((weight) => by * weight);
    return { step: () => 1, agent: () => withWeights(game, from, weights), state: () => 0 };
  };
  const stage = { method: scaled, from: 'td', grid: { by: [1, -1] } };
  const first = await here(
    {
      arms: [
        { name: 'td', budget: { steps: 8 } },
        { name: 'own', ...stage },
      ],
    },
    { out },
  );
  const [td, same, opposite] = first.finals.map(({ score }) => score);
  expect([same, opposite < td - 0.1]).toEqual([td, true]);

  const from = join(out, 'agents', '3-own-by--1-seed-0.json');
  const game = await loadGame(SMALL.game);
  expect(loadAgent(game, readFileSync(from, 'utf8')).move(game.start(), new Random(1))).toBeTypeOf('number');
  const again = await here({ seeds: 1, arms: [{ method: scaled, from, settings: { by: -1 } }, { from }] });
  expect(again.finals[0].score).toBe(
    first.rows.findLast(({ arm, seed }) => arm === 'td' && seed === 0).score,
  );
});

test('a stage gets the state of the own method before it, and code that ignores its state is found out', async () => {
  const out = temporaryFolder();
  const counter = (context) => {
    const counts = context.state ?? context.from?.model.state ?? new Map([['steps', 0]]);
    return {
      ...firstMover(context),
      step: () => void counts.set('steps', counts.get('steps') + 1),
      state: () => counts,
    };
  };
  const arms = [
    { name: 'a', method: counter },
    { name: 'b', method: counter, from: 'a' },
    { name: 'forgetful', method: ({ game }) => counter({ game }) },
    { name: 'raw', method: (context) => ({ ...firstMover(context), state: () => new ArrayBuffer(1) }) },
  ];
  let last;
  const conclude = async ({ outcome }) => ((last = await outcome('b', 0)), {});
  const { warnings } = await here({ seeds: 1, testGames: 2, budget: { steps: 3 }, arms, conclude }, { out });
  expect(last.agent).toMatchObject({ steps: 3, earlierSteps: 3, model: { state: new Map([['steps', 6]]) } });
  expect(warnings).toContainEqual(expect.stringMatching(/^Not carrying on from `state`: "forgetful"\./));
  expect(warnings).toContainEqual(expect.stringMatching(/^Not saved: the state of "raw"/));
});
