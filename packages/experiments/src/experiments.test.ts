import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compareSamples } from '@x/arena';
import { legalMoves } from '@x/core';
import { resume, run } from '@x/lab';
import fc from 'fast-check';
import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { root, temporaryFolder } from '../../../tests/program';

const SMALL = { game: 'tic-tac-toe', seeds: 2, budget: { steps: 1 }, opponents: ['random'], testGames: 10 };
const here = (experiment, options) => run({ experiment, workers: 1, ...options });
const scores = ({ rows }) => rows.map((row) => ({ ...row, seconds: 0 }));

test('a sweep has a row for each arm, seed and checkpoint, finds a real difference, and keeps text as text', async () => {
  const out = temporaryFolder();
  const name = '=1+1, "<script>"';
  const experiment = {
    ...SMALL,
    seeds: 4,
    budget: { steps: 6 },
    checkpoints: [0, 3],
    testGames: 200,
    arms: [{ name, grid: { rate: [0, 0.3] } }],
  };
  const result = await here(experiment, { out });
  expect(result.rows).toHaveLength(2 * 4 * 3);
  const finalsAt = (rate) =>
    result.rows
      .filter((row) => row.arm === `${name} rate=${rate}` && row.checkpoint === 6)
      .map((row) => row.score);
  expect(result.comparisons).toMatchObject([compareSamples(finalsAt(0.3), finalsAt(0))]);
  expect(result.comparisons[0].interval[0]).toBeGreaterThan(0);

  const [header, first] = readFileSync(join(out, 'results.csv'), 'utf8').split('\n');
  expect(header).toMatch(/^arm,game,method,setting_rate,seed,checkpoint,steps,games,seconds,opponent,score,/);
  expect(first).toContain(`"'=1+1, ""<script>"" rate=0",tic-tac-toe,feature-td,0,0,0,0,0,`);
  const { document } = parseHTML(readFileSync(join(out, 'report.html'), 'utf8'));
  expect(document.querySelectorAll('script, link, [src]')).toHaveLength(0);
  expect(document.querySelectorAll('svg')).toHaveLength(2);
  for (const text of [name, 'Welch p', 'Mann-Whitney p', process.versions.node])
    expect(document.body.textContent).toContain(text);
  expect(scores(await run({ experiment, workers: 2 }))).toEqual(scores(result));
  expect(scores(await here(experiment, { seed: 2 }))).not.toEqual(scores(result));
});

test('stages carry on from one another at each point of a grid, and arms meet in a cross table', async () => {
  let stage;
  const { finals, comparisons } = await here({
    ...SMALL,
    grid: { game: ['tic-tac-toe', 'connect-four:rows=4,cols=4'] },
    opponents: ['random', 'arm:*'],
    arms: [
      { name: 'early', budget: { steps: 3 } },
      { name: 'late', from: 'early', fromSeed: 1 },
      { agent: 'search:depth=4' },
    ],
    conclude: async ({ outcome }) => ((stage = (await outcome('late game=tic-tac-toe', 0)).agent), {}),
  });
  expect(stage).toMatchObject({ earlierSteps: 3, steps: 1, game: { name: 'tic-tac-toe' } });
  expect(finals).toHaveLength(2 * 3 * 3);
  const against = (a, b) =>
    finals.find(
      ({ arm, opponent }) => arm === `${a} game=tic-tac-toe` && opponent === `arm:${b} game=tic-tac-toe`,
    ).score;
  expect(against('search:depth=4', 'early')).toBeGreaterThan(0.5);
  expect(against('search:depth=4', 'early') + against('early', 'search:depth=4')).toBeCloseTo(1);
  expect(comparisons).toHaveLength(6);
  expect(comparisons.some(({ holm, welch }) => holm.welch > welch.p)).toBe(true);
});

test("a module's own fitness function runs on threads, and is climbed", async () => {
  const { rows } = await run({ experiment: join(root, 'examples/experiments/own-fitness.ts'), workers: 2 });
  const [first, last] = [40, 200].map((at) => rows.filter(({ checkpoint }) => checkpoint === at));
  expect(first).toHaveLength(20);
  first.forEach(({ score }, trial) => expect(last[trial].score).toBeGreaterThan(score));
});

test('an arm brings its own game, features and method; one that throws can be mended and resumed', async () => {
  const game = {
    name: 'count to ten',
    start: () => ({ sum: 0, player: 0 }),
    turn: ({ player }) => player,
    moves: ({ sum }) => [1, 2].filter((add) => sum + add <= 10),
    play: ({ sum, player }, add) => ({ sum: sum + add, player: 1 - player }),
    result: ({ sum, player }) => (sum < 10 ? undefined : player === 0 ? -1 : 1),
  };
  const seen = [];
  let isBroken = true;
  const method = ({ game: played, state = 0 }) => ({
    step(number) {
      if (isBroken) throw new Error('oops');
      seen.push([number, state++]);
      return 2;
    },
    agent: () => ({ move: (position) => legalMoves(played, position)[0] }),
    state: () => state,
  });
  const arms = [
    { name: 'features', features: [(position) => position.format()], budget: { steps: 8 } },
    { name: 'own', method },
  ];
  const experiment = { ...SMALL, game, seeds: 1, budget: { games: 5 }, testGames: 200, arms };
  const [out, notes] = [temporaryFolder(), []];
  await expect(run({ experiment, out, onNote: (note) => notes.push(note) })).rejects.toThrow(
    /arm "own": your `method` threw "Error: oops"/,
  );
  expect(notes[0]).toMatch(/one thread/);
  isBroken = false;
  await expect(resume({ folder: out })).rejects.toThrow(/give it to `resume` again/);
  const { finals } = await resume({ folder: out, experiment });
  expect(seen).toEqual([
    [0, 0],
    [1, 1],
    [2, 2],
  ]);
  expect(finals[0].score).toBeGreaterThan(finals[1].score + 0.1);
});

test('a budget of seconds is spent', async () => {
  const { rows } = await here({ ...SMALL, seeds: 1, budget: { seconds: 0.1 }, checkpoints: 2, arms: [{}] });
  expect(rows.map(({ checkpoint, seconds }) => [checkpoint, seconds >= checkpoint])).toEqual([
    [0.05, true],
    [0.1, true],
  ]);
});

test('JSON may have a byte-order mark and CRLF, and its paths count from its own folder', async () => {
  const folder = join(temporaryFolder(), 'a folder');
  mkdirSync(folder);
  writeFileSync(join(folder, 'agent.json'), readFileSync(join(root, 'tests/agents/board-tic-tac-toe.json')));
  const text = JSON.stringify({ ...SMALL, arms: [{ agent: 'agent.json:depth=1' }] }, null, 2);
  writeFileSync(join(folder, 'Trial.JSON'), `\ufeff${text.replaceAll('\n', '\r\n')}\r\n\r\n`);
  expect((await here(join(folder, 'Trial.JSON'))).rows).toHaveLength(2);
});

const many = Array.from({ length: 100 }, (_, index) => index);

test.each([
  [{ arm: [] }, /unknown experiment field "arm". Did you mean "arms"/],
  [{ arms: [] }, /"arms" must be a list of 1 to 1000/],
  [{ arms: [{ seed: 3 }] }, /unknown arm field "seed". Did you mean "seeds"/],
  [{ arms: [{}], seeds: 0 }, /"seeds" must be a whole number from 1/],
  [{ arms: [{}], budget: { steps: 1, games: 1 } }, /"budget" must be one of/],
  [{ arms: [{}], budget: { minutes: 1 } }, /"budget" must be one of/],
  [{ arms: [{}], budget: undefined }, /needs a budget/],
  [{ arms: [{}], game: undefined }, /needs a game/],
  [{ arms: [{ name: 'a' }, { name: 'a' }] }, /two arms are named "a"/],
  [{ arms: [{}, { name: 'b', grid: { lambda: [0.5, 2] } }] }, /arm "b lambda=2": .*lambda must be/],
  [{ arms: [{ grid: { a: many, b: many, c: many, d: many } }] }, /up to 1000 combinations/],
  [{ arms: [{ grid: { rate: many } }], seeds: 5000 }, /up to 100000 trials/],
  [{ arms: [{ name: 'a', from: 'a' }] }, /must name an earlier arm/],
  [{ arms: [{ name: 'a' }, { from: 'a', seeds: 3 }] }, /has only 2/],
  [{ arms: [{ name: 'a', game: 'othello' }, { opponents: ['arm:a'] }] }, /another game/],
  [{ arms: [{ opponents: ['randm'] }] }, /Did you mean "random"/],
  [{ arms: [{ method: 'mlp-de', agent: 'random' }] }, /not both/],
  [{ arms: [{ testWith: { plies: 2 } }] }, /depth, nodes or ms/],
])('%j is refused before any work', async (change, cause) => {
  let hasBegun = false;
  await expect(here({ ...SMALL, ...change }, { onProgress: () => (hasBegun = true) })).rejects.toThrow(cause);
  expect(hasBegun).toBe(false);
});

test('an experiment with any field replaced is run or refused as bad input', async () => {
  const fields = [
    'game',
    'method',
    'agent',
    'settings',
    'grid',
    'from',
    'fromSeed',
    'checkpoints',
    'opponents',
    'testWith',
    'noise',
    'name',
  ];
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...fields), fc.jsonValue({ maxDepth: 2 }), async (field, value) => {
      const outcome = await here({ ...SMALL, seeds: 1, arms: [{ [field]: value }] }).catch((error) => error);
      if (outcome instanceof Error) expect(outcome.name, outcome.stack).toBe('InputError');
    }),
    { numRuns: 40 },
  );
});
