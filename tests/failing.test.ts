import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { shellWord } from '@x/core/internal';
import { defineGame } from '@x/games';
import { loadGame, openAgent, resume, run, train } from '@x/lab';
import { openCheckpoints } from '@x/runner/checkpoints';
import { expect, test } from 'vitest';
import { evoplay, root, startEvoplay, temporaryFolder } from './program';
import { agentIn, launch, tripping, until, writeTrippingGame } from './running';

const QUICK = ['--steps', '2', '--no-tests', '--workers', '1'];
const quick = { steps: 2, tests: false, workers: 1 };

function expectOneMessage({ status, stderr }, cause) {
  expect(stderr.split('\n').filter((line) => /\S/.test(line) && !/^(Training|Checking)/.test(line))).toEqual([
    expect.stringMatching(cause),
  ]);
  expect(status).toBe(2);
}

const underSizeLimit = (command, args) =>
  spawnSync('sh', ['-c', command, 'sh', process.execPath, join(root, 'apps/cli/dist/main.js'), ...args], {
    encoding: 'utf8',
  });

test('Ctrl-C on one thread does not wait for a job that would take hours', async () => {
  const out = join(temporaryFolder(), 'out');
  const training = launch(['train', 'othello', '--set', 'depth=16', '--workers', '1', '--out', out]);
  await until(() => existsSync(join(out, 'checkpoints', 'run.bin')));
  expect(await training.kill('SIGINT')).toBe(130);
  expect(training.stderr).toContain(`resume ${out}`);
});

test('training goes on without its standard error, and a full standard output costs only the summary', async () => {
  const out = join(temporaryFolder(), 'out');
  const child = startEvoplay(['train', 'tic-tac-toe', ...QUICK, '--out', out], {
    stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'],
  });
  child.stderr.destroy();
  expect(await once(child, 'exit')).toEqual([2, null]);
  expect(JSON.parse(agentIn(out)).steps).toBe(2);
});

test('a standard output that fills in the middle of a line is reported', () => {
  const command = `ulimit -f 1; exec "$@" > ${join(temporaryFolder(), 'help.txt')}`;
  expectOneMessage(underSizeLimit(command, ['--help']), /cannot write the results to standard output/);
});

test.each([
  ['exit', 1, /called process\.exit\(0\)/],
  ['hoard', 1, /`play`, the program ran out of memory/],
  ['exit', 40_000, /called process\.exit\(0\).* resume /],
  ['reject', 40_000, /rejected .*tripped.* resume /],
  ['hoard', 40_000, /ran out of memory.* resume /],
])('rules that %s at play %i get one message', async (how, at, cause) => {
  const folder = temporaryFolder();
  const [game, out] = [writeTrippingGame(folder), join(folder, 'out')];
  const env = { ...tripping(how, at).env, NODE_OPTIONS: '--max-old-space-size=160' };
  const args = ['train', game, '--steps', '12', '--no-tests', '--workers', '1', '--out', out];
  expectOneMessage(evoplay(args, { env }), cause);
  if (at > 1) expect(await resume({ folder: out, workers: 1 })).toMatchObject({ steps: 12 });
});

test('an ending that only trained play reaches stops the run, which goes on once it can be read', async () => {
  const folder = temporaryFolder();
  const [game, out] = [join(folder, 'race.js'), join(folder, 'out')];
  writeFileSync(
    game,
    `export default {
      setup: () => ({ at: [0, 0] }),
      moves: { run: ({ G, ctx }, steps) => void (G.at[ctx.currentPlayer] += steps) },
      turn: { minMoves: 1, maxMoves: 1 },
      endIf: ({ G, ctx: { currentPlayer, turn } }) =>
        G.at[currentPlayer] >= 40 && { [turn > 20 ? 'winner' : 'sprinter']: currentPlayer },
      ai: { enumerate: () => [0, 1, 2, 3, 4].map((steps) => ({ move: 'run', args: [steps] })) },
    };`,
  );
  const args = ['train', game, '--steps', '18', '--no-tests', '--workers', '1', '--out', out];
  expectOneMessage(evoplay(args), /"sprinter".*readResult.* resume /);
  appendFileSync(game, `export const readResult = (end) => ((end.winner ?? end.sprinter) === '0' ? 1 : -1);`);
  expect(await resume({ folder: out, workers: 1 })).toMatchObject({ steps: 18 });
});

test('with no room for the first checkpoint, the advice is to start again, and that works', async () => {
  const out = join(temporaryFolder(), 'out');
  const full = underSizeLimit('ulimit -f 0; exec "$@"', ['train', 'tic-tac-toe', ...QUICK, '--out', out]);
  expectOneMessage(full, /size limit.*give the same command again/);
  expect(await train({ game: 'tic-tac-toe', ...quick, out })).toMatchObject({ steps: 2 });
});

test('runs follow a project that is copied or renamed, even those that did not note their folder', async () => {
  const [old, copy, renamed] = ['old', 'copy', 'renamed'].map((name) => join(temporaryFolder(), name));
  mkdirSync(join(old, 'src'), { recursive: true });
  const game = writeTrippingGame(join(old, 'src'));
  const experiment = join(old, 'experiment.js');
  const arms = [{ method: 'feature-td' }];
  const plan = {
    game: 'src/nim.js',
    seeds: 2,
    budget: { steps: 1 },
    testGames: 4,
    opponents: ['random'],
    arms,
  };
  writeFileSync(experiment, `export default ${JSON.stringify(plan)};`);
  await train({ game, ...quick, out: join(old, 'runs', 'a') });
  const { finals } = await run({ experiment, workers: 1, out: join(old, 'runs', 'b') });
  const resumeIn = (project, name) => resume({ folder: join(project, 'runs', name), workers: 1 });

  cpSync(old, copy, { recursive: true });
  expect((await resumeIn(copy, 'a')).game).toBe(join(copy, 'src', 'nim.js'));

  const store = await openCheckpoints(join(old, 'runs', 'a', 'checkpoints'));
  await store.save('run', { ...(await store.load('run')), home: undefined });
  await store.close();
  renameSync(old, renamed);
  expect((await resumeIn(renamed, 'a')).game).toBe(join(renamed, 'src', 'nim.js'));
  expect((await resumeIn(renamed, 'b')).finals).toEqual(finals);
});

test('a path that looks like settings is read as the path, and settings may still follow it', async () => {
  const out = join(temporaryFolder(), 'lr:a=1');
  await train({ game: 'tic-tac-toe', ...quick, out });
  expect(readdirSync(out)).toContain('agent.json');
  const game = await loadGame('tic-tac-toe');
  for (const settings of ['', ':depth=1'])
    expect(await openAgent(game, join(out, 'agent.json') + settings)).toHaveProperty('move');
  expect((await loadGame(writeTrippingGame(out))).name).toBe('nim');
});

test.each([
  ['linux', "it's here", "'it'\\''s here'"],
  ['linux', '-x/agent.json', './-x/agent.json'],
  ['win32', 'runs\\001\\agent.json', 'runs\\001\\agent.json'],
  ['win32', 'My Games\\a,b', '"My Games\\a,b"'],
])('on %s a suggested command writes %s as %s', (platform, path, word) =>
  expect(shellWord(path, platform)).toBe(word),
);

test('a board past the limit is told its size and the limit', () => {
  const game = defineGame({
    name: 'wide',
    start: () => ({ board: new Array(1025).fill(0), plies: 0 }),
    turn: ({ plies }) => plies % 2,
    moves: ({ board }) => [0, 1, 2, 3, 4, 5].filter((cell) => board[cell] === 0),
    play: ({ board, plies }, cell) => ({ board: board.with(cell, 1 + (plies % 2)), plies: plies + 1 }),
    result: ({ board, plies }) => (plies < 4 ? undefined : board[0] === 1 ? 1 : -1),
  });
  expect(game.reading.current().warnings).toEqual([expect.stringMatching(/1025 cells.* up to 1024/)]);
});
