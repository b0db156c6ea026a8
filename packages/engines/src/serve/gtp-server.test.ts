import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { OVER, Random, randomAgent } from '@x/core';
import { othello } from '@x/games';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GtpClock } from './gtp-clock';
import { GtpServer } from './gtp-server';
import { TimedAgent } from './timed-agent';

const RHINO = '/usr/games/gtp-rhino';
const game = othello();
/** Black then has no move. */
const TO_A_PASS = 'd3 c3 e6 d2 d1 e1 b2 c1'.split(' ').map((move, ply) => `play ${'bw'[ply % 2]} ${move}`);

/** A function that sends lines, and gives the answers. */
function engine() {
  const server = new GtpServer(new TimedAgent(game, { name: 'random', settings: {} }), new Random(1));
  return (...lines) => lines.flatMap((line) => server.answer(line)?.replace(/ ?\n\n$/, '') ?? []);
}

test('it has the commands that GTP 2 requires, and reads ids, comments, tabs and control characters', () => {
  const required =
    'protocol_version name version known_command list_commands quit boardsize clear_board komi play genmove';
  const send = engine();
  expect(send('list_commands')[0].slice(2).split('\n')).toEqual(expect.arrayContaining(required.split(' ')));
  expect(
    send('# hello', ' ', '7\tprotocol_\x01version # why\r', 'known_command play', 'known_command toString'),
  ).toEqual(['=7 2', '= true', '= false']);
});

test.each([
  ['3 dance', '?3 unknown command'],
  ['12', '?12 unknown command'],
  ['boardsize 19', '? unacceptable size'],
  ['boardsize', '? syntax error'],
  ['komi much', '? syntax error'],
  ['genmove red', '? syntax error'],
  ['time_settings 1 2', '? syntax error'],
  ['play b', '? syntax error'],
  ['play b a1', '? illegal move'],
  ['play w f4', '? illegal move'],
  ['play b pass', '? illegal move'],
  ['undo', '? cannot undo'],
  ['final_score', '? cannot score'],
])('%j fails with %j, and changes nothing', (line, failure) => {
  const send = engine();
  const [before, answer, after] = send('showboard', line, 'showboard');
  expect([answer, after]).toEqual([failure, before]);
});

test('a pass may be said, asked for or left out, and undo takes back one command', () => {
  const boards = [['play b PASS'], ['genmove b'], []].map((pass) => {
    const send = engine();
    const before = send(...TO_A_PASS, ...pass, 'showboard').at(-1);
    const [answer, after, , undone] = send('play WHITE A3', 'showboard', 'undo', 'showboard');
    expect([answer, undone]).toEqual(['=', before]);
    return after;
  });
  expect(new Set(boards).size).toBe(1);
  expect(engine()(...TO_A_PASS, 'genmove b').at(-1)).toBe('= pass');
});

test('genmove plays its move, and reg_genmove does not', () => {
  const [start, idea, same, move, changed] = engine()(
    'showboard',
    'reg_genmove b',
    'showboard',
    'genmove b',
    'showboard',
  );
  for (const answer of [idea, move]) expect(['= D3', '= C4', '= F5', '= E6']).toContain(answer);
  expect([same === start, changed === start]).toEqual([true, false]);
});

test('no run of lines kills it, or gets an answer out of form', () => {
  const send = engine();
  const command = fc.constantFrom(...send('list_commands')[0].slice(2).split('\n'));
  const word = fc.oneof(fc.constantFrom('b', 'w', 'pass', 'd3', '8', '0'), fc.string({ unit: 'binary' }));
  fc.assert(
    fc.property(
      command,
      fc.array(word, { maxLength: 3 }),
      (name, words) =>
        void expect(send([name, ...words].join(' '))).toEqual([
          expect.stringMatching(/^[=?]( (?!.*\n\n).+)?$/s),
        ]),
    ),
    { seed: 1, numRuns: 1000 },
  );
});

test('it answers whole games as gtp-rhino does', ({ skip }) => {
  skip(!existsSync(RHINO), 'gtp-rhino is not installed');
  const random = new Random(1);
  const lines = Array.from({ length: 20 }, () => {
    const commands = ['set_game Othello', 'boardsize 8', 'clear_board'];
    for (const position = game.start(); position.turn() !== OVER;) {
      const [colour, move] = ['bw'[position.turn()], randomAgent(game).move(position, random)];
      const name = position.moveName(move);
      if (name !== 'pass') commands.push(`play ${colour} d4`, `play ${colour} ${name}`);
      position.play(move);
    }
    return [...commands, 'genmove b', 'final_score'];
  }).flat();
  const { stdout } = spawnSync(RHINO, { input: `${lines.join('\n')}\nquit\n`, encoding: 'utf8' });
  expect(engine()(...lines, 'quit')).toEqual(stdout.trim().split(/ ?\n\n/));
});

test.each([
  [[60, 0, 0], 60_000],
  [[0, 2, 1], 60_000],
  [[10, 5, 10], 25_000],
])('under time_settings %j, 30 moves use most of the %i ms that they have', (settings, total) => {
  const clock = new GtpClock(...settings);
  let used = 0;
  for (let movesLeft = 30; movesLeft > 0; movesLeft--) {
    const ms = clock.allowedMs(movesLeft);
    clock.spend(ms);
    used += ms;
  }
  expect([used > 0.6 * total, used <= total + 1]).toEqual([true, true]);
});

test('time_left overrides the clock, and a period without stones means no limit', () => {
  const clock = new GtpClock(0, 1, 0);
  expect(clock.allowedMs(30)).toBe(Infinity);
  clock.set(10, 5);
  expect(clock.allowedMs(30)).toBe(2000);
});
