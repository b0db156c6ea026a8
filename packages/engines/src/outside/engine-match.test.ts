import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadGame, match, openAgent, readRecordFile, tournament } from '@x/lab';
import { describe, expect, test, vi } from 'vitest';
import { evoplay, root, startEvoplay, temporaryFolder } from '../../../../tests/program';

const FIXTURE = fileURLToPath(new URL('./faulty-engine.fixture.js', import.meta.url));
const GOMOKU = 'gomoku:size=7';

function engineFile(content) {
  const path = join(temporaryFolder(), 'engine.json');
  writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
  return `engine:file=${path}`;
}

/** A killed process whose parent has gone may stay listed, as a zombie. */
function isRunning(id) {
  try {
    process.kill(id, 0);
    return !existsSync('/proc') || !/\) Z /.test(readFileSync(`/proc/${id}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

function faulty(fault) {
  const file = join(temporaryFolder(), 'ids');
  writeFileSync(file, '');
  const ids = () => readFileSync(file, 'utf8').split('\n').filter(Boolean).map(Number);
  return {
    spec: engineFile({ protocol: 'gomocup', command: [process.execPath, FIXTURE, fault, file] }),
    ids,
    expectGone: () => vi.waitFor(() => expect(ids().filter(isRunning)).toEqual([]), 5000),
  };
}

const ourEngine = (protocol, ...words) =>
  engineFile({
    protocol,
    command: [
      process.execPath,
      join(root, 'apps/cli/dist/main.js'),
      'engine',
      ...words,
      '--protocol',
      protocol,
    ],
  });

async function gamesOf(request) {
  const games = [];
  const result = await match({ workers: 1, games: 2, ...request, onGame: (record) => games.push(record) });
  return { ...result, games };
}

describe('an engine forfeits each game, the match goes on, and nothing is left running, when it', () => {
  test.each([
    ['crashes', 'crash', '', 'exited with code 1, saying "Error: out of ideas"'],
    ['plays on a stone', 'cheat', '', 'which is no legal move'],
    ['stalls', 'stall', ',timeout=700', 'gave no answer in 700 ms'],
    ['writes without end', 'flood', '', 'wrote over 16 MB'],
  ])('%s', async (_, fault, settings, reason) => {
    const { spec, expectGone } = faulty(fault);
    const notes = [];
    const result = await gamesOf({
      game: GOMOKU,
      a: spec + settings,
      b: 'random',
      onNote: (note) => notes.push(note),
    });
    expect(result).toMatchObject({ losses: 2, forfeits: [2, 0] });
    expect(result.games.map((record) => record.result)).toEqual([-1, 1]);
    for (const text of [notes[0], ...result.games.map(({ forfeit }) => forfeit)])
      expect(text).toContain(reason);
    await expectGone();
  });
});

test('a sound engine plays the games that the same agent would, with noise and openings', async () => {
  const game = await loadGame(GOMOKU);
  const firstEmpty = { move: (position) => position.cells().indexOf(0) };
  const openings = [{ moves: [] }, { position: `x.o..../${'......./'.repeat(5)}..x.... o`, moves: ['d4'] }];
  const { spec, expectGone } = faulty('none');
  const request = { game, b: firstEmpty, openings, games: 4 };
  const [outside, inside] = [
    await gamesOf({ ...request, a: spec }),
    await gamesOf({ ...request, a: firstEmpty }),
  ];
  expect(outside).toMatchObject({ ...inside, forfeits: [0, 0] });
  expect(await gamesOf({ game, a: spec, b: spec, noise: 0.3 })).toMatchObject({ forfeits: [0, 0] });
  await expectGone();
});

test.each([
  ['gomocup', 'gomoku', 'gomoku:size=9,rule=standard'],
  ['gtp', 'othello', 'othello'],
])('our own %s engine beats random through the protocol', async (protocol, name, game) =>
  expect(await gamesOf({ game, a: ourEngine(protocol, name, 'search:depth=4'), b: 'random' })).toMatchObject({
    wins: 2,
    forfeits: [0, 0],
  }),
);

test('gtp-rhino plays whole games on threads, through passes, noise and set positions', async ({ skip }) => {
  skip(!existsSync('/usr/games/gtp-rhino'), 'gtp-rhino is not installed');
  const game = await loadGame('othello');
  const record = join(temporaryFolder(), 'games.txt');
  const result = await gamesOf({
    game: 'othello',
    a: engineFile({ protocol: 'gtp', command: ['/usr/games/gtp-rhino', '--level=1'] }),
    b: 'random',
    openings: [
      { moves: 'd3 c3 e6 d2 d1 e1 b2 c1'.split(' ') },
      { position: '......../......../...x..../...xx.../...xo.../......../......../........ o', moves: [] },
    ],
    games: 12,
    noise: 0.05,
    workers: 2,
    record,
  });
  expect(result.forfeits).toEqual([0, 0]);
  expect(result.score).toBeGreaterThan(0.6);
  expect(result.games[0].moves[8]).toBe('pass');
  expect(await readRecordFile(game, record)).toHaveLength(12);
});

test.each([
  ['? no', 'answered "boardsize 8" with "? no"'],
  ['= resign', 'resigned'],
  ['= pass', 'answered "pass", which is no legal move'],
])('a GTP engine that only ever says %j forfeits', async (answer, forfeit) => {
  const b = engineFile({
    protocol: 'gtp',
    command: ['sh', '-c', `while read line; do echo '${answer}'; echo; done`],
  });
  expect(await gamesOf({ game: 'othello', a: 'random', b })).toMatchObject({
    wins: 2,
    forfeits: [0, 2],
    games: [{ forfeit }, { forfeit }],
  });
});

test('sprt stops at the same game on any number of threads, with an engine or without', async () => {
  const quitter = engineFile({ protocol: 'gtp', command: ['true'] });
  for (const b of ['search:depth=1', quitter]) {
    const request = { game: 'othello', a: 'search:depth=2', b, sprt: true, games: undefined };
    const [one, two] = [await gamesOf(request), await gamesOf({ ...request, workers: 2 })];
    expect(one.sprt.verdict).toBe('stronger');
    expect([two.sprt, two.games]).toEqual([one.sprt, one.games]);
  }
});

test('the command line counts forfeits, and gives the verdict', () => {
  const quitter = engineFile({ protocol: 'gtp', command: ['true'] });
  const table = evoplay([
    'tournament',
    'othello',
    'random',
    quitter,
    'heuristic',
    '--games=2',
    '--workers=1',
  ]).stdout;
  expect(
    table
      .trim()
      .split('\n')
      .map((line) => line.split(' ').at(-1)),
  ).toEqual(['Forfeits', '0', '0', '4']);
  const { stdout } = evoplay(['match', 'othello', 'random', quitter, '--sprt', '--workers=1']);
  expect(stdout).toMatch(/Forfeits: 0 by random, 16 by engine.*Verdict: random is stronger/s);
});

test.each(['SIGINT', 'SIGTERM'])('%s leaves no engine behind, nor what it started', async (signal) => {
  const { spec, ids, expectGone } = faulty('stall');
  const program = startEvoplay(['match', GOMOKU, `${spec},timeout=60000`, 'random', '--workers=1']);
  await vi.waitFor(() => expect(ids().filter(isRunning)).toHaveLength(2), 20_000);
  program.kill(signal);
  expect(await once(program, 'exit')).toEqual(signal === 'SIGINT' ? [130, null] : [null, signal]);
  await expectGone();
});

test('a tournament that is stopped in the middle of an engine game still rates everyone', async () => {
  const sleeper = `${engineFile({ protocol: 'gtp', command: ['sleep', '60'] })},timeout=200`;
  const controller = new AbortController();
  const { matches } = await tournament({
    game: 'othello',
    agents: ['random', 'heuristic', sleeper],
    games: 4,
    workers: 1,
    signal: controller.signal,
    onGame: () => setTimeout(() => controller.abort(), 100),
  });
  expect(matches.map(({ result }) => result.games)).toEqual([4, 2, 2]);
});

describe('bad input', () => {
  test.each([
    [{ protocol: 'gtp', command: ['no-such-program'] }, 'cannot start "no-such-program"'],
    [{ protocol: 'gtp', command: ['true; true'] }, 'cannot start "true; true"'],
    [{ protocol: 'gtp', command: [FIXTURE] }, 'permission is denied'],
    [{ protocol: 'gtp', command: 'gtp-rhino -l 3' }, 'never a shell line'],
    [{ protocol: 'gtp', command: [] }, 'must be a list'],
    [{ protocol: 'gtp', command: ['true'], format: 'evoplay-agent' }, 'and nothing else'],
    [{ protocol: 'uci', command: ['true'] }, 'unknown protocol "uci"'],
    [{ protocol: 'gomocup', command: ['true'] }, 'is for gomoku, not for othello'],
    ['{"protocol":', 'an engine file is JSON'],
  ])('%j is refused', (content, message) =>
    expect(match({ game: 'othello', a: 'random', b: engineFile(content), workers: 1 })).rejects.toMatchObject(
      {
        name: 'InputError',
        message: expect.stringContaining(message),
      },
    ),
  );

  test('an engine needs its file, is no agent file, and plays only in matches', async () => {
    const spec = engineFile({ protocol: 'gtp', command: ['true'] });
    await expect(gamesOf({ game: 'othello', a: 'engine', b: 'random' })).rejects.toThrow('needs its file');
    await expect(gamesOf({ game: 'othello', a: spec.split('=')[1], b: 'random' })).rejects.toThrow(
      'not an agent file',
    );
    await expect(openAgent(await loadGame('othello'), spec)).rejects.toThrow('only in a match');
  });
});
