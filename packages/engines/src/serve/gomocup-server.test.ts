import { readFileSync } from 'node:fs';
import { Random } from '@x/core';
import { gomoku } from '@x/games';
import * as references from '@x/methods/internal';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { GomocupServer } from './gomocup-server';
import { TimedAgent } from './timed-agent';

vi.mock('@x/methods/internal', async (original) => ({ ...(await original()) }));

/** A function that sends lines, and gives the answers. */
function brain(name = 'search', settings = { depth: 2 }) {
  const server = new GomocupServer(new TimedAgent(gomoku(), { name, settings }), new Random(1));
  return (...lines) => lines.flatMap((line) => server.answer(line)?.replace(/\r\n$/, '') ?? []);
}

const stones = (owner, ...points) => points.map((point) => `${point},${owner}`);
const ERROR = expect.stringMatching(/^ERROR /);
const MOVE = expect.stringMatching(/^\d+,\d+$/);

afterEach(() => vi.restoreAllMocks());

test('x is the column and y the row, from 0, on the board that START asks for', () => {
  const four = [...stones(1, '19,0', '19,1', '19,2', '19,3'), ...stones(2, '0,0', '2,0', '4,0', '6,0')];
  expect(brain()('START 20', 'BOARD', ...four, 'DONE')).toEqual(['OK', '19,4']);
  expect(brain()('START 15', 'BOARD', ...four, 'DONE')).toEqual(['OK', ERROR]);
});

test('it blocks a four as either player', () => {
  const board = [...stones(2, '0,5', '1,5', '2,5', '3,5'), ...stones(1, '9,9', '12,1', '7,12')];
  for (const extra of [[], ['14,14,1']])
    expect(brain()('START 15', 'BOARD', ...board, ...extra, 'DONE')).toEqual(['OK', '4,5']);
});

test.each([
  [['INFO rule 0', 'START 15'], '4,0'],
  [['INFO rule 1', 'START 15'], '4,9'],
  [['START 15', 'INFO rule 1', 'RESTART'], '4,9'],
])('after %j a sixth stone in a row wins or does not', (lines, move) => {
  const board = [
    ...stones(1, '0,0', '1,0', '2,0', '3,0', '5,0'),
    ...stones(2, '0,9', '1,9', '2,9', '3,9', '14,14'),
  ];
  expect(brain()(...lines, 'BOARD', ...board, 'DONE').at(-1)).toBe(move);
});

test('a rule that it lacks is refused at the next move, which can then be sent again', () =>
  expect(brain()('START 15', 'INFO rule 4', 'TURN 7,7', 'INFO rule 0', 'TURN 7,7')).toEqual([
    'OK',
    expect.stringContaining('ERROR rule 4'),
    MOVE,
  ]));

test('TAKEBACK and RESTART free squares', () => {
  const send = brain();
  const [, reply] = send('START 15', 'TURN 7,7');
  expect(send('TURN 7,7', `TURN ${reply}`)).toEqual([ERROR, ERROR]);
  expect(send(`TAKEBACK ${reply}`, 'TAKEBACK 7,7', 'TAKEBACK 7,7')).toEqual(['OK', 'OK', ERROR]);
  expect(send('turn 7, 7', 'RESTART', 'TURN 7,7')).toEqual([MOVE, 'OK', MOVE]);
});

test.each([
  [['BEGIN']],
  [['RESTART']],
  [['BOARD', '1,1,1', 'DONE']],
  [['START']],
  [['START 4']],
  [['START 1000000']],
  [['RECTSTART 20,15']],
  [['START 15', 'TURN 15,0']],
  [['START 15', 'TURN -1,0']],
  [['START 15', 'TURN']],
  [['START 15', 'BOARD', '1,1,3', '2,2,1', 'DONE']],
  [['START 15', 'BOARD', '1,1,1', '1,1,2', 'DONE']],
  [['START 15', 'BOARD', ...stones(2, '0,0', '1,0', '2,0', '3,0', '4,0'), 'DONE']],
])('%j gets one ERROR, and play goes on', (lines) => {
  const send = brain('random', {});
  expect(send(...lines).filter((answer) => answer !== 'OK')).toEqual([ERROR]);
  expect(send('START 15', 'BEGIN')).toEqual(['OK', MOVE]);
});

test('INFO and blank lines get no answer, and strange lines get UNKNOWN', () =>
  expect(brain()('INFO folder C:\\x', 'INFO', 'INFO rule x', '  ', 'constructor', 'DONE', 'ABOUT')).toEqual([
    'UNKNOWN command "constructor"',
    'UNKNOWN command "DONE"',
    expect.stringMatching(/^name="evoplay", version="[\d.]+"$/),
  ]));

test('no run of lines kills it, or gets an answer that the protocol lacks', () => {
  const word = fc.constantFrom(
    'START',
    'RESTART',
    'BEGIN',
    'TURN',
    'BOARD',
    'DONE',
    'TAKEBACK',
    'INFO rule',
    '',
  );
  const rest = fc.oneof(
    fc.constantFrom('', '1', '5', '1,1', '2,4', '2,3,1', '0,0,2'),
    fc.string({ unit: 'binary' }),
  );
  const send = brain('random', {});
  fc.assert(
    fc.property(word, rest, (...words) => {
      for (const answer of send(words.join(' ')))
        expect(answer).toMatch(/^(OK|\d,\d|(ERROR|UNKNOWN) [^\r\n]+)$/);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each([
  [{}, ['INFO timeout_turn 1000'], 400, 850],
  [{}, ['INFO timeout_turn 0'], 1, 1],
  [{}, ['INFO timeout_turn 30000', 'INFO time_left 20000'], 400, 850],
  [{}, ['INFO timeout_match 20000'], 400, 850],
  [{}, ['INFO timeout_turn 30000', 'INFO time_left -5'], 1, 1],
  [{}, ['INFO timeout_turn 1000', 'INFO timeout_match 0', 'INFO time_left 2147483647'], 400, 850],
  [{ ms: '5000' }, ['INFO timeout_turn 1000'], 400, 850],
  [{ ms: '50' }, ['INFO timeout_turn 1000'], 50, 50],
])('search with %j, after %j, thinks for %i to %i ms', (settings, lines, least, most) => {
  let ms;
  vi.spyOn(references, 'agentFor').mockImplementation((_, reference) => ({
    move: () => ((ms = Number(reference.settings.ms)), 0),
  }));
  expect(brain('search', settings)('START 15', ...lines, 'BEGIN')).toEqual(['OK', '0,0']);
  expect([ms >= least, ms <= most]).toEqual([true, true]);
});

test('an agent with no clock plays under a time limit all the same', () =>
  expect(brain('random', {})('START 15', 'INFO timeout_turn 100', 'BEGIN')).toEqual(['OK', MOVE]));

test('SWAP2BOARD takes the side that is winning, and play goes on from there', () => {
  const send = brain();
  expect(send('START 15', 'SWAP2BOARD', '7,7', '0,0', '8,7', 'DONE')).toEqual(['OK', 'SWAP']);
  expect(send('TURN 8,7', 'TURN 14,14')).toEqual([ERROR, MOVE]);
  expect(send('SWAP2BOARD', '0,0', '7,7', '14,0', '8,7', '0,14', 'DONE')).toEqual([MOVE]);
  expect(send('SWAP2BOARD', '1,1', 'DONE', 'SWAP2BOARD', '1,1', '2,2', '1,1', 'DONE')).toEqual([
    ERROR,
    ERROR,
  ]);
});

test.each([5, 20])('SWAP2BOARD offers three stones on a board of %i, even with no time', (size) => {
  const [, opening] = brain()(`START ${size}`, 'INFO timeout_turn 0', 'SWAP2BOARD', 'DONE');
  expect(new Set(opening.split(' ')).size).toBe(3);
  expect(Math.max(...opening.split(/[ ,]/))).toBeLessThan(size);
});

test('max_memory shrinks the table, and one that cannot be met is refused at the next move', () => {
  const megabytes = (count) => `INFO max_memory ${count * 2 ** 20}`;
  vi.spyOn(process.memoryUsage, 'rss').mockReturnValue(70 * 2 ** 20);
  const made = vi.spyOn(references, 'agentFor');
  const table = () => made.mock.lastCall[1].settings.table;
  for (const name of ['search', 'mcts']) {
    const send = brain(name, { nodes: 50 });
    expect(send('START 15', megabytes(60), 'TURN 7,7')).toEqual([
      'OK',
      expect.stringMatching(/^ERROR .* 78 MB/),
    ]);
    expect([send(megabytes(82), 'TURN 7,7'), table()]).toEqual([[MOVE], 4]);
    expect([send(megabytes(0), 'TURN 0,0'), table()]).toEqual([[MOVE], undefined]);
  }
});

test('a table of lines plays any size and rule, and wins there', () => {
  const file = JSON.parse(
    readFileSync(new URL('../../../../apps/web/public/opponents/gomoku.json', import.meta.url)),
  );
  const agent = new TimedAgent(gomoku({ size: 20 }), { name: 'agent', settings: { depth: 1 }, file });
  const server = new GomocupServer(agent, new Random(1));
  const board = [...stones(1, '16,17', '16,16', '16,15'), ...stones(2, '0,0', '5,0', '0,5')];
  const answers = ['START 20', 'INFO rule 1', 'BOARD', ...board, 'DONE'].map((line) => server.answer(line));
  expect(file.game.settings.size).not.toBe(20);
  expect(answers.at(-1)).toMatch(/^16,(14|18)\r/);
});
