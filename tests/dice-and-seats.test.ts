import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineGame } from '@x/games';
import { replay } from '@x/games/records';
import { loadAgent, loadGame, match, readRecordFile, score, tournament, train } from '@x/lab';
import { expect, test } from 'vitest';
import { forThree } from '../examples/games/four-colours.js';
import { pigTo } from '../examples/games/pig.js';
import { evoplay, examplePath, jsonOf, temporaryFolder } from './program';

const PIG = examplePath('pig');
const quiet = { workers: 1, tests: false };

/** Stop or roll again: a 1 loses the lot. Stopping from 20 on scores 8.14. */
const greed = {
  name: 'greed',
  players: 1,
  start: () => ({ pot: 0, isOver: false }),
  turn: () => 0,
  moves: () => ['stop', 'roll'],
  play({ pot }, move, random) {
    const die = move === 'roll' ? 1 + random.below(6) : 0;
    return { pot: die === 1 ? 0 : pot + die, isOver: die < 2 };
  },
  result: ({ pot, isOver }) => (isOver ? pot : undefined),
};

test('a run and a match give the same bytes on any number of threads, and records replay exactly', async () => {
  const folder = temporaryFolder();
  const [one, two] = [1, 2].map((workers) => join(folder, `${workers}.txt`));
  const files = [];
  for (const [workers, record] of [
    [1, one],
    [2, two],
  ] as const) {
    const { agent } = await train({ game: PIG, steps: 3, workers, tests: false });
    await match({ game: PIG, a: 'search:depth=1', b: 'mcts:nodes=2', games: 4, workers, record });
    files.push(JSON.stringify(agent) + readFileSync(record, 'utf8'));
  }
  expect(files[0]).toBe(files[1]);
  const game = await loadGame(PIG);
  const written = readFileSync(one, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const records = await readRecordFile(game, one);
  expect(records.map((record) => replay(game, record).position.scores())).toEqual(
    written.map(({ scores }) => scores),
  );
  const [first] = records;
  expect(() => replay(game, { ...first, rolls: first.rolls.with(1, [6]) })).toThrow(
    'random.below(6) cannot give',
  );
  expect(() => replay(game, { ...first, rolls: undefined })).toThrow('no roll');
});

test('a tournament of three seats plays each pair both ways, and ranks them', async () => {
  const game = {
    ...forThree,
    evaluate: ({ board }) =>
      [0, 1, 2].map((seat) => [0, 5, 30, 35].filter((corner) => board[corner] === seat).length),
  };
  const { ratings, table } = await tournament({
    game,
    agents: ['random', 'search:depth=1'],
    games: 60,
    workers: 1,
  });
  expect([table[0][1] < 1 / 3, table[1][0] > 1 / 3]).toEqual([true, true]);
  expect(ratings[1].interval[0]).toBeGreaterThan(0);
});

test('ga tunes the weights of a game with dice', async () => {
  const game = {
    ...pigTo(30),
    weights: { pot: -1, banked: 1 },
    evaluate: ({ banked, pot, player }, weights) =>
      weights.banked * (banked[0] - banked[1]) + weights.pot * pot * (1 - 2 * player),
  };
  const { agent } = await train({
    ...quiet,
    game,
    method: 'ga',
    steps: 10,
    settings: { depth: 1, population: 8 },
  });
  const { interval } = await match({
    game,
    a: loadAgent(defineGame(game), agent, { depth: 1 }),
    b: 'search:depth=1',
    workers: 1,
    games: 200,
  });
  expect(interval[0]).toBeGreaterThan(0.5);
});

test('mlp-de says why it cannot', async () => {
  await expect(train({ ...quiet, game: pigTo(9), method: 'mlp-de', steps: 1 })).rejects.toThrow(
    /pig has chance, and mlp-de, whose network/,
  );
});

test('score gives every agent the same luck, and match sends a lone seat there', async () => {
  const rolls = [];
  for (const agent of ['random', 'mcts:nodes=20'])
    await score({
      game: { ...greed, moves: () => ['roll'] },
      agent,
      games: 3,
      workers: 1,
      onGame: (record) => rolls.push(record.rolls),
    });
  expect(rolls.slice(0, 3)).toEqual(rolls.slice(3));
  await expect(match({ game: greed, a: 'random', b: 'random', workers: 1 })).rejects.toThrow(
    'score measures one',
  );
});

test('moves lists the odds, solve the chances, and play takes any seat', () => {
  const input = '{"banked":[98,99],"pot":1,"player":0}\n';
  const [{ next, chance }] = jsonOf(['moves', PIG], { input });
  expect(next).toEqual({ '"roll"': null, '"hold"': '{"banked":[99,99],"pot":0,"player":1}' });
  expect(chance['"roll"'].outcomes.map(({ probability }) => probability)).toEqual(Array(6).fill(1 / 6));
  expect(jsonOf(['solve', PIG], { input })[0]).toMatchObject({
    move: '"roll"',
    values: [expect.closeTo(6 / 7, 10), expect.any(Number)],
  });
  const { stdout } = evoplay(['play', examplePath('four-colours'), 'random', '--seat', '2'], {
    input: 'quit\n',
    // A pipe gets no colours, even on a build server.
    env: { ...process.env, CI: 'true', FORCE_COLOR: undefined },
  });
  expect(stdout).toMatch(/0 plays \d+\n1 plays \d+\n[^]*Your move as 2/);
});
