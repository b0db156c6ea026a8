import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { evoplay, examplePath, jsonOf, startEvoplay, temporaryFolder } from '../../../tests/program';
import { dataPath, describeWithData } from '../../../tests/shared-data';

const TAKE_AWAY = `
interface State { left: number; player: number }
export default {
  name: 'take-away',
  start: (): State => ({ left: 10, player: 0 }),
  turn: (state: State) => state.player,
  moves: (state: State) => [1, 2, 3].filter((take) => take <= state.left),
  play: (state: State, take: number): State => ({ left: state.left - take, player: 1 - state.player }),
  result: (state: State) => (state.left > 0 ? undefined : state.player === 1 ? 1 : -1),
};`;

test('train writes its files to numbered folders, and the agent plays', () => {
  const cwd = temporaryFolder();
  const [first, second] = [[], ['--no-tests']].map(
    (flags) => jsonOf(['train', 'tic-tac-toe', '--steps', '30', ...flags], { cwd })[0],
  );
  expect([first.agent, second.agent]).toEqual(
    [1, 2].map((number) => join('runs', `00${number}-tic-tac-toe`, 'agent.json')),
  );
  expect(first).toMatchObject({ steps: 30, games: second.games, seconds: expect.any(Number) });
  expect(readdirSync(join(cwd, 'runs', '001-tic-tac-toe'))).toEqual([
    'agent.json',
    'checkpoints',
    'curve.csv',
    'report.html',
  ]);
  expect(readFileSync(join(cwd, 'runs', '001-tic-tac-toe', 'curve.csv'), 'utf8')).toMatch(
    /^steps,games,seconds,opponent,score,low,high\n1,/,
  );
  expect(jsonOf(['match', 'tic-tac-toe', `${first.agent}:depth=2`, 'random'], { cwd })[0]).toMatchObject({
    losses: 0,
    games: 100,
  });
});

test('Ctrl-C keeps the agent so far', async () => {
  const cwd = temporaryFolder();
  const child = startEvoplay(['train', 'dice-overflow', '--seconds', '100', '--out', 'run'], { cwd });
  await once(child.stderr, 'data');
  child.kill('SIGINT');
  expect((await once(child, 'close'))[0]).toBe(130);
  expect(
    jsonOf(['match', 'dice-overflow', 'run/agent.json:depth=1', 'random', '--games', '2'], { cwd })[0].games,
  ).toBe(2);
});

test("a user's TypeScript game trains on threads, solves and verifies", () => {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, 'my game.ts'), TAKE_AWAY);
  jsonOf(['train', 'my game.ts', '--steps', '20', '--workers', '2', '--out', 'run', '--no-tests'], { cwd });
  const input = [10, 9, 7].map((left) => JSON.stringify({ left, player: 0 })).join('\n');
  expect(jsonOf(['move', 'my game.ts', 'run/agent.json:depth=1'], { cwd, input })).toEqual([
    { move: '2' },
    { move: '1' },
    { move: '3' },
  ]);
  expect(jsonOf(['solve', 'my game.ts'], { cwd, input: '{"left":8,"player":1}' })[0].value).toBe(-1);
  expect(evoplay(['verify', 'my game.ts'], { cwd }).status).toBe(0);

  writeFileSync(join(cwd, 'faulty.ts'), TAKE_AWAY.replace('take <= state.left', 'take < state.left'));
  expect(evoplay(['verify', 'faulty.ts'], { cwd })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('(3 moves): 3 3 3'),
  });
  expect(evoplay(['train', 'faulty.ts'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('there are no moves'),
  });
});

test('move answers each line before the next arrives', async () => {
  const child = startEvoplay(['move', 'tic-tac-toe', 'search']);
  for (const [position, move] of [
    ['\uFEFFXX./OO./... X\r\n', 'c1\n'],
    ['\nxx./oo./x.. o\n', 'c2\n'],
  ]) {
    child.stdin.write(position);
    expect(String((await once(child.stdout, 'data'))[0])).toBe(move);
  }
  child.stdin.write('nonsense\n');
  expect((await once(child, 'close'))[0]).toBe(2);
});

test('moves and perft follow the contract', () => {
  expect(jsonOf(['moves', 'pawns:rows=3,cols=2'], { input: 'xx/../oo x\n.x/../xo o' })).toEqual([
    { next: { a1a2: '.x/x./oo o', b1b2: 'x./.x/oo o' }, result: null },
    { next: {}, result: 1 },
  ]);
  expect(jsonOf(['perft', 'othello', '5'])).toEqual([{ nodes: 1396 }]);
  expect(jsonOf(['perft', 'tic-tac-toe', '2', '--position', 'xo./xo./... x'])).toEqual([{ nodes: 16 }]);
  expect(jsonOf(['perft', 'check', '1'])).toEqual([{ nodes: 16 * 15 }]);
});

test.each(['othello', examplePath('kalah-boardgame')])(
  'a match of %s is the same on any threads, and replay reads its record',
  (game) => {
    const cwd = temporaryFolder();
    const play = (workers) =>
      jsonOf(
        [
          'match',
          game,
          'search:depth=2',
          'random',
          '--games',
          '9',
          '--workers',
          workers,
          '--record',
          `${workers}.jsonl`,
        ],
        { cwd },
      )[0];
    const result = play('1');
    expect(play('2')).toEqual(result);
    const replayed = jsonOf(['replay', game, '2.jsonl'], { cwd });
    expect(replayed.filter((record, index) => record.result === (index % 2 ? -1 : 1))).toHaveLength(
      result.wins,
    );
    expect(replayed).toHaveLength(9);
  },
);

test('openings may be positions and transcripts', () => {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, 'openings.txt'), 'Openings\r\nx../.../... o\r\nB2 A1\r\n');
  jsonOf(
    ['match', 'tic-tac-toe', 'search', 'random', '--openings', 'openings.txt', '--record', 'games.jsonl'],
    { cwd },
  );
  expect(
    jsonOf(['replay', 'tic-tac-toe', 'games.jsonl'], { cwd }).map(({ position }) => position[0]),
  ).toEqual(['x', 'x', 'o', 'o']);
});

test('a tournament ranks its agents', () => {
  const [{ ratings, table }] = jsonOf(['tournament', 'dice-overflow', 'random', 'search:depth=2', 'highest']);
  expect(ratings[1].interval[0]).toBeGreaterThan(ratings[2].interval[1]);
  expect(ratings[2].interval[0]).toBeGreaterThan(ratings[0].interval[1]);
  expect([table[0][0], table[1][2] + table[2][1]]).toEqual([null, 1]);
});

test('play draws a coloured board, forgives a bad move, takes one back and ends', () => {
  const env = { ...process.env, FORCE_COLOR: '1', NO_COLOR: undefined };
  const { stdout, status } = evoplay(['play', 'tic-tac-toe'], {
    input: 'z9\nb2\nundo\nhint\nB1\na1\nc1\na2\nc2\na3\nb3\nc3\nb2\n',
    env,
  });
  for (const text of ['\u001b[31m', '"z9" is not a legal move', 'Try ']) expect(stdout).toContain(text);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/You lose|A draw/)]);
});

test.each([
  [
    'dice-overflow',
    5,
    { 'Two random players score alike': true, 'A fixed probability pattern beats random play': true },
  ],
  ['feature-utilities', 9, { 'Features learn more than whole boards (tic-tac-toe)': false }],
  [
    'pattern-transfer',
    12,
    {
      'A transferred population starts better': true,
      'NEAT finds a perfect player of the source game': false,
    },
  ],
  ['gomoku-ga', 8, { '20 iterations beat 1': true, 'A prediction value of 3 beats one of 1': false }],
])('reproduce %s judges its claims', (study, count, verdicts) => {
  const out = temporaryFolder();
  const [{ claims }] = jsonOf(['reproduce', study, '--quick', '--out', out]);
  expect(claims).toEqual(
    new Array(count).fill({
      claim: expect.any(String),
      paper: expect.any(String),
      measured: expect.stringMatching(/\d/),
      holds: expect.any(Boolean),
    }),
  );
  expect(Object.fromEntries(claims.map(({ claim, holds }) => [claim, holds]))).toMatchObject(verdicts);
  expect(readdirSync(out)).toEqual(expect.arrayContaining(['report.html', 'results.csv']));
});

describeWithData('the commands on reference data', () => {
  test('replay, solve and openings read it as it is', () => {
    expect(jsonOf(['replay', 'othello', dataPath('othello/WTH_2025.wtb')])).toHaveLength(2010);
    expect(jsonOf(['solve', 'othello', dataPath('othello/fforum-1-19.obf')])[0]).toMatchObject({
      value: 18,
      move: 'g8',
    });
    const openings = dataPath('gomoku/gomocup-2026-freestyle15.txt');
    expect(
      jsonOf(['match', 'gomoku:size=15', 'search:depth=2', 'random', '--openings', openings])[0],
    ).toMatchObject({ games: 24, wins: 24 });
  });
});
