import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describeMethods, resume, train } from '@x/lab';
import { expect, test } from 'vitest';
import { evoplay, root, temporaryFolder } from './program';
import { agentIn, ageLock, launch, tripping, until, writeTrippingGame } from './running';

const withoutSeconds = (path) => {
  const rows = readFileSync(path, 'utf8')
    .split('\n')
    .map((line) => line.split(','));
  return rows.map((row) => row.toSpliced(rows[0].indexOf('seconds'), 1).join());
};

const SMALL = [
  ['feature-td', 'connect-four', {}],
  ['feature-td', 'tic-tac-toe', { features: 'general' }],
  ['mlp-de', 'tic-tac-toe', { backpropSteps: 2, hidden: 8, population: 4, challenge: 0 }],
  ['mlp-de', 'tic-tac-toe', { backpropSteps: 2, hidden: 8, population: 4, challenge: 0, evolves: 'weights' }],
  ['feature-td', 'gomoku:size=7', { jobs: 2 }],
  ['feature-td', join(root, 'examples/games/pig.js'), { jobs: 2 }],
  ['neat', join(root, 'examples/games/pig.js'), { population: 4, opponents: 1 }],
  ['ga', 'connect-four', { population: 4, depth: 1 }],
  ['neat', 'tic-tac-toe', { population: 12 }],
  ['cppn', 'gomoku:size=7', { population: 12, blueprints: 4 }],
  ['cppn', 'check:size=12,moves=12,reach=3', { population: 12 }],
  ['hyperneat', 'connect-four', { population: 12, opponents: 2 }],
];

// A method that has no line above is tried with its defaults.
const OTHERS = Object.keys(describeMethods()).filter(
  (method) => !SMALL.some(([listed]) => listed === method),
);

test.each([...SMALL, ...OTHERS.map((method) => [method, 'connect-four', {}])])(
  '%s on %s, stopped after every step, ends with the same bytes',
  async (method, game, settings) => {
    const [whole, broken] = [temporaryFolder(), temporaryFolder()];
    const request = { game, method, settings, steps: 5, tests: false, workers: 1 };
    await train({ ...request, out: whole });
    const oneStep = () => {
      const controller = new AbortController();
      let seen;
      return {
        workers: 1,
        signal: controller.signal,
        onProgress: ({ done }) => done > 0 && done > (seen ??= done) && controller.abort(),
      };
    };
    let { steps } = await train({ ...request, ...oneStep(), out: broken });
    for (const expected of [2, 3, 4]) {
      expect(steps).toBe(expected);
      ({ steps } = await resume({ folder: broken, ...oneStep() }));
    }
    for (const name of readdirSync(whole).filter((file) => file.endsWith('.json')))
      expect(readFileSync(join(broken, name), 'utf8')).toBe(readFileSync(join(whole, name), 'utf8'));
  },
);

function nimRuns(extra = ['--no-tests']) {
  const folder = temporaryFolder();
  const game = writeTrippingGame(folder);
  const [whole, out, flag] = ['whole', 'out', 'flag'].map((name) => join(folder, name));
  const args = (to) => ['train', game, '--steps', '10', ...extra, '--out', to];
  expect(evoplay([...args(whole), '--workers', '1']).status).toBe(0);
  return { game, whole, out, flag, args: args(out) };
}

test('after kill -9, a second run is kept out and a damaged checkpoint is passed over', async () => {
  const { whole, out, flag, args } = nimRuns(['--test-against', 'random']);
  const checkpoint = join(out, 'checkpoints', 'run.bin');
  const run = launch([...args, '--workers', '1'], tripping('stall', 40_000, flag));
  await until(() => existsSync(flag));
  const stalledAt = statSync(flag).mtimeMs;
  await until(() => statSync(checkpoint, { throwIfNoEntry: false })?.mtimeMs >= stalledAt);
  await run.kill();
  expect(existsSync(join(out, 'report.html'))).toBe(false);

  const hung = launch(
    ['resume', out, '--workers', '2', '--call-limit', '100'],
    tripping('hang', 40_000, `${flag}2`),
  );
  await until(() => existsSync(`${flag}2`));
  expect(evoplay(args)).toMatchObject({ status: 2, stderr: expect.stringContaining('holds another run') });
  expect(evoplay(['resume', out])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('another run is using'),
  });
  await hung.kill();

  ageLock(out);
  truncateSync(checkpoint, 200);
  const { status, stdout, stderr } = evoplay(['resume', out, '--json']);
  expect(stderr).toMatch(/run\.bin is damaged: falling back to the one before/);
  expect([status, JSON.parse(stdout).steps]).toEqual([0, 10]);
  expect(agentIn(out)).toBe(agentIn(whole));
  expect(withoutSeconds(join(out, 'curve.csv'))).toEqual(withoutSeconds(join(whole, 'curve.csv')));
});

test('rules that throw or hang, on any thread, and a disk that takes no more leave the run resumable', () => {
  const { game, whole, out, args } = nimRuns();
  const limit = ['--call-limit', '1', '--workers'];
  const full = ['-c', 'ulimit -f 1; exec "$@"', 'sh', process.execPath, join(root, 'apps/cli/dist/main.js')];
  for (const [{ status, stderr }, cause] of [
    [evoplay([...args, '--workers', '1'], tripping('throw', 40_000)), /threw "Error: tripped"/],
    [
      evoplay(['resume', out, ...limit, '1'], tripping('hang', 40_000)),
      /`play` has not returned in 1 seconds/,
    ],
    [
      evoplay(['resume', out, ...limit, '2'], tripping('hang', 40_000)),
      /`play` has not returned in 1 seconds.*The line of play is \[\d,\d\]/,
    ],
    [spawnSync('sh', [...full, 'resume', out], { encoding: 'utf8' }), /cannot write a checkpoint/],
  ]) {
    expect(stderr).toMatch(cause);
    expect(stderr).toContain(`evoplay resume ${out}`);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(status).toBe(2);
  }
  appendFileSync(game, '// Mended.\n');
  expect(evoplay(['resume', out]).stderr).toMatch(/rules have changed/);
  expect(agentIn(out)).toBe(agentIn(whole));
});

test('a killed experiment ends with the same results and agents, even without its file', async () => {
  const folder = temporaryFolder();
  writeTrippingGame(folder);
  const [file, whole, out, flag] = ['nim.json', 'whole', 'out', 'flag'].map((name) => join(folder, name));
  const arms = [{ name: 'first' }, { name: 'second', from: 'first', opponents: ['random', 'arm:first'] }];
  writeFileSync(
    file,
    JSON.stringify({
      game: './nim.js',
      seeds: 2,
      budget: { games: 600 },
      checkpoints: 2,
      opponents: ['random'],
      testGames: 20,
      arms,
    }),
  );
  expect(evoplay(['run', file, '--out', whole, '--workers', '1']).status).toBe(0);
  const run = launch(['run', file, '--out', out, '--workers', '1'], tripping('stall', 40_000, flag));
  await until(() => existsSync(join(out, 'checkpoints', 'trial-0-0.bin')));
  await run.kill();
  expect(existsSync(join(out, 'results.csv'))).toBe(false);
  ageLock(out);
  writeFileSync(file, '');
  expect(evoplay(['resume', out]).status).toBe(0);
  expect(withoutSeconds(join(out, 'results.csv'))).toEqual(withoutSeconds(join(whole, 'results.csv')));
  const agents = (at) =>
    readdirSync(join(at, 'agents')).map((name) => readFileSync(join(at, 'agents', name), 'utf8'));
  expect(new Set(agents(out)).size).toBe(4);
  expect(agents(out)).toEqual(agents(whole));
});
