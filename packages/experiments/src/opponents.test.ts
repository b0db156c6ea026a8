import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { legalMoves, randomAgent } from '@x/core';
import { match, resume, run } from '@x/lab';
import { searchAgent } from '@x/minimax';
import { expect, test } from 'vitest';
import { root, temporaryFolder } from '../../../tests/program';

const SMALL = { game: 'tic-tac-toe', seeds: 3, budget: { steps: 1 }, checkpoints: 1, opponents: ['random'] };
const here = (change, options) => run({ experiment: { ...SMALL, ...change }, workers: 1, ...options });
const idle = (agentOf) => (context) => ({ step: () => 1, agent: () => agentOf(context), state: () => 0 });
const firstMover = idle(({ game }) => ({ move: (position) => legalMoves(game, position)[0] }));

function fileOf(folder, name, content) {
  writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content));
  return join(folder, name);
}

test('seeds that win every game have the interval of those games', async () => {
  const { finals } = await here({ game: 'gomoku:size=9', testGames: 10, arms: [{ agent: 'greedy' }] });
  expect(finals[0]).toMatchObject({ score: 1, interval: [expect.closeTo(15 / (15 + 1.96 ** 2), 3), 1] });
});

test('openings come from a list, or from a file beside the experiment, and are played as `match` plays them', async () => {
  const folder = temporaryFolder();
  const openings = fileOf(folder, 'starts.txt', '\ufeffb2 a1\r\n\r\nA1 B1\r\nc3\r\n');
  const arms = [{ agent: 'search:depth=2' }];
  const out = join(folder, 'out');
  const experiment = fileOf(folder, 'trial.json', { ...SMALL, openings: 'starts.txt', arms });
  const { rows } = await run({ experiment, out, workers: 1 });
  const seed = readFileSync(join(out, 'results.csv'), 'utf8').split('\n')[1].split(',').at(-2);
  const played = await match({ game: SMALL.game, a: arms[0].agent, b: 'random', openings, seed, workers: 1 });
  expect([played.games, played.score]).toEqual([6, rows[0].score]);
  const list = [{ moves: ['b2', 'a1'] }, { moves: ['a1', 'b1'] }, { moves: ['c3'] }];
  expect((await here({ openings: list, arms })).rows).toEqual(rows);
  await expect(here({ openings: [{ moves: ['b2', 'b2'] }], arms })).rejects.toThrow(/opening 1: .*b2/);
});

test('seeds that play the very same games are no more evidence than one', async () => {
  const same = { method: firstMover, openings: [{ moves: ['b2'] }, { moves: ['a3'] }], opponents: ['arm:b'] };
  const arms = [{ name: 'a' }, { name: 'b', opponents: ['arm:a'] }];
  const [one, many] = [await here({ ...same, arms, seeds: 1 }), await here({ ...same, arms, seeds: 9 })];
  expect(many.finals[0].interval).toEqual(one.finals[0].interval);
  expect(one.finals[0].interval[1] - one.finals[0].interval[0]).toBeGreaterThan(0.5);
});

test('arms with other noise or other openings are not compared', async () => {
  const arms = [
    { name: 'a' },
    { name: 'noisy', noise: 0.2 },
    { name: 'listed', openings: [{ moves: [] }] },
    { name: 'b' },
  ];
  const { comparisons, warnings } = await here({ agent: 'random', testGames: 4, arms });
  expect(comparisons).toMatchObject([{ a: 'b', b: 'a' }]);
  expect(warnings).toEqual([expect.stringMatching(/not compared.*noise 0.2.*1 opening/)]);
});

test('an outside engine is played at every checkpoint, by agents of any kind, and its forfeits are told', async () => {
  const folder = temporaryFolder();
  const ids = fileOf(folder, 'ids', '');
  const program = join(root, 'packages/engines/src/outside/faulty-engine.fixture.js');
  const [sound, crashing] = ['none', 'crash'].map((fault) => {
    const command = [process.execPath, program, fault, ids];
    return `engine:file=${fileOf(folder, `${fault}.json`, { protocol: 'gomocup', command })}`;
  });
  const out = join(folder, 'out');
  const experiment = {
    ...{
      ...SMALL,
      game: 'gomoku:size=7',
      seeds: 1,
      testGames: 1,
      openings: [{ moves: [] }],
      opponents: [sound],
    },
    arms: [
      { name: 'own', method: firstMover, checkpoints: [0] },
      { agent: 'greedy', opponents: [sound, crashing, 'random'] },
    ],
  };
  const { rows, warnings } = await run({ experiment, out, workers: 1 });
  expect(rows.map(({ checkpoint, opponent }) => [checkpoint, opponent])).toEqual([
    [0, sound],
    [1, sound],
    ...[sound, crashing, 'random'].map((opponent) => [0, opponent]),
  ]);
  expect(rows.slice(2).map(({ score }) => score)).toEqual([1, 1, 1]);
  expect(warnings).toEqual([expect.stringMatching(/^An engine forfeited games.*forfeited 1,/)]);
  expect(readFileSync(join(out, 'checkpoints', 'run.bin'), 'latin1')).not.toContain('fixture');

  const started = readFileSync(ids, 'utf8');
  expect((await resume({ folder: out, experiment, workers: 1 })).rows).toEqual(rows);
  expect(readFileSync(ids, 'utf8')).toBe(started);
});

test('the sequential test gives each arm its verdict against the baseline, the same on any threads', async () => {
  const arms = [
    { name: 'base', agent: 'search:depth=2,errs=0.5' },
    { name: 'deeper', agent: 'search:depth=4' },
    { name: 'same', agent: 'search:depth=2,errs=0.5' },
    { name: 'worse', agent: 'random' },
    { name: 'capped', agent: 'search:depth=2,errs=0.5', sprt: { baseline: 'base', games: 10 } },
  ];
  const change = { opponents: [], sprt: { baseline: 'base', margin: 0.1 }, arms };
  const { sprt, verdicts, rows } = await here(change);
  expect(sprt.map(({ verdict }) => verdict)).toEqual(['stronger', 'equal', 'weaker', 'undecided']);
  expect(sprt.map(({ games }) => games < 500)).toEqual([true, true, true, true]);
  expect([verdicts[1], rows]).toEqual([expect.stringMatching(/^"same" is within 10 points of "base"/), []]);
  expect((await here(change, { workers: 2 })).sprt).toEqual(sprt);
  await expect(here({ sprt: { baseline: 'bsae' }, arms })).rejects.toThrow(/Did you mean "base"/);
});

test('a verdict that the seeds do not bear out is given for those agents alone', async () => {
  const seeds = [];
  const mixed = idle(({ game, seed }) => {
    if (!seeds.includes(seed)) seeds.push(seed);
    return seeds.indexOf(seed) < 2 ? searchAgent(game, { depth: 4 }) : randomAgent(game);
  });
  const arms = [{ agent: 'random' }, { name: 'lucky', method: mixed, sprt: { baseline: 'random' } }];
  const out = temporaryFolder();
  const { sprt, verdicts } = await here({ opponents: [], arms }, { out });
  expect(sprt).toMatchObject([{ verdict: 'stronger', overSeeds: { seeds: 3 } }]);
  expect(verdicts[0]).toMatch(/other seeds may differ/);
  expect(readFileSync(join(out, 'report.html'), 'utf8')).toContain('other seeds may differ');
  expect(readFileSync(join(out, 'table.md'), 'utf8')).toContain('sequential test: stronger | lucky |');
});
