import { readFileSync } from 'node:fs';
import { createSolver } from '@x/minimax';
import { describe, expect, test } from 'vitest';
import { connectFour, gomoku, othello } from '..';
import { readRecords, replay, streamRecords } from '.';

const read = (game, text, name) => readRecords(game, new TextEncoder().encode(text), name);
const lines = (game, text, name) =>
  read(game, text, name).map((record) => replay(game, record).moves.join(' '));
const sample = (name) => readFileSync(new URL(`../../../../tests/records/${name}`, import.meta.url), 'utf8');
const [reversi, four, five] = [othello(), connectFour(), gomoku({ size: 20 })];
const START = `${'-'.repeat(27)}OX------XO${'-'.repeat(27)}`;
const AFTER_F5 = `${'-'.repeat(27)}OX------XXX${'-'.repeat(26)}`;
/** After these, black must pass. */
const TO_A_PASS = 'd3 c3 b3 b2 f5 a3 a1 c1';
const ggf = (moves, more = '') => `(;GM[Othello]${more}${moves};)`;

test.each([
  [four, 'connect-four-scored.txt', ['d d e c', 'a a b b c c']],
  [four, 'connect-four-ambiguous.txt', ['a a b b c c']],
  [reversi, 'othello.ggf', ['f5 d6 c3 d3 c4']],
  [reversi, 'edax.pgn', ['f5 d6 c3 d3 c4']],
  [reversi, 'variations.pgn', ['f5 d6 c3 d3 c4']],
  [reversi, 'edax-from-position.txt', ['d6 c3 d3 c4']],
  [five, 'gomoku.rec', ['k11 j10 l11 j11 m11 j12 n11 j13 o11']],
])('the sample %#, under any name, as Windows saves it, and line by line', async (game, name, wanted) => {
  const text = sample(name);
  expect(lines(game, text, name)).toEqual(wanted);
  expect(lines(game, `\uFEFFMy games\r\n\r\n${text.replaceAll('\n', '\r\n')}`)).toEqual(wanted);
  const streamed = [];
  for await (const record of streamRecords(game, text.split('\n')))
    streamed.push(replay(game, record).moves.join(' '));
  expect(streamed).toEqual(wanted);
});

describe('Connect Four', () => {
  test('a score is not played', () => {
    const { position } = replay(four, read(four, '112233 4')[0]);
    const { value, move } = createSolver(four)(position);
    expect([value, position.moveName(move)]).toEqual([1, 'd']);
  });

  test.each([
    ['4 -1\n44 1\n4453 0', ['d', 'd d', 'd d e c']],
    ['position,score\n4453,+2\n445,11', ['d d e c', 'd d e']],
    ['4 4\n44 53', ['d d', 'd d e c']],
    ['4-4-5-3 1-0', ['d d e c']],
    ['1. 4 4 2. 5 3 1/2-1/2', ['d d e c']],
    ['1 d d 2 e c', ['d d e c']],
    ['Connect 4 openings, 2024\n1. 4453\n2. 4444 # a tower', ['d d e c', 'd d d d']],
  ])('%j', (text, wanted) => expect(lines(four, text)).toEqual(wanted));
});

describe('Othello', () => {
  test.each([
    [
      '[Event "a]"] [Site "b"]\n1. f5 (1. d3 (1. c4 {)}) c3) d6! ; (\n2. c3 {over\n#2 lines\n[Event "x"]} *',
      ['f5 d6 c3'],
    ],
    ['; by hand\n[Event "a"]\n1.f5 1...d6 1-0\n1. d3 0-1', ['f5 d6', 'd3']],
    ['[Event "a"]\n\n[Event "b"]\n1. f5', ['', 'f5']],
    ['[FEN "8/8/8/3ppp2/3Pp3/8/8/8 w - - 0 1"]\n 1. d6 c3\n{first wins 34-30} 1-0', ['d6 c3']],
    ['1. f5 d6\n2. c3 d3', ['f5 d6 c3 d3']],
    ['1. f5 d6\n2. f5 f6', ['f5 d6', 'f5 f6']],
    [`2 ${ggf('B[f5]')}${ggf('B[D3/1.5]\nW[c3]', 'C[a \\] ;) b]')}`, ['f5', 'd3 c3']],
    [ggf('W[d6]', `BO[8 ${AFTER_F5} O]`), ['d6']],
    [`${AFTER_F5} w d6c3`, ['d6 c3']],
  ])('%j', (text, wanted) => expect(lines(reversi, text)).toEqual(wanted));

  test.each(['B[PA]', 'B[pass//1]', ''])('a pass in GGF as %j', (pass) => {
    const moves = TO_A_PASS.split(' ').map((move, ply) => `${'BW'[ply % 2]}[${move}]`);
    expect(lines(reversi, ggf(`${moves.join('')}${pass}W[e3]`))).toEqual([`${TO_A_PASS} pass e3`]);
  });

  test.each([
    `% a comment\n${START} X; F5:+0; D3:-2; % more`,
    `${START.replaceAll('X', 'b').replaceAll('O', 'w')} b % f5`,
    `${START.replaceAll('X', '*').replace(/.{8}/g, '$& ')}*;`,
    `${START}X; a note`,
  ])('the position %j', (text) => {
    expect(read(reversi, text)).toMatchObject([{ position: reversi.start().format(), moves: [] }]);
  });
});

test("Gomocup's records reach the edge of the board, whatever the players are called", () => {
  expect(lines(five, 'h8\n2005\n0,19,5\n19,0,7\n-1')).toEqual(['a20 t1']);
  expect(lines(five, 'Piskvorky 20x20, 11:11, 0\n1,20,5\na.zip\nb.zip\n-1\n1,2022')).toEqual(['a20']);
});

test('a forfeit is kept', () => {
  const own = '{"players":["a","b"],"moves":["f5"],"result":1,"forfeit":"exited"}';
  expect(read(reversi, own)[0].forfeit).toEqual({ result: 1, reason: 'exited' });
  expect(read(reversi, ggf('B[f5]', 'RE[-64.00:r]'))[0].forfeit).toEqual({ result: -1, reason: 'resigned' });
});

test.each([
  [four, '4453 2\n4453', 'may be 4 moves and a score, or 5 moves'],
  [four, '4453 draw\n4453', 'line 1'],
  [four, 'Game one: ddec\nddc', 'Put # before'],
  [four, '4 4 5 -2', '"-2" is not a legal move'],
  [four, '4.4.5.3', 'not a legal move'],
  [four, 'd1 d2', '"d1" is not a legal move'],
  [connectFour({ cols: 12 }), '4 11 4', 'one column or two'],
  [reversi, 'Tiger: f5d6c3\nf5f6', 'Put # before'],
  [reversi, `first ${START} X\nf5`, 'line 1'],
  [reversi, 'f5 34-30 d6', 'move 2'],
  [reversi, 'f5 d6 12 c3', '"12" is not a legal move'],
  [reversi, 'f5\n34-30', 'holds no moves'],
  [reversi, `${START} X; F5:+0; d6c3`, 'not a scored move'],
  [reversi, `${START};`, 'side to move'],
  [reversi, '[Event "a"]\n1. f5 (1. d3\n[Event "b"]\n1. f5 d6)', 'game 1: a variation opens'],
  [reversi, '[Event "a"]\n1. f5 {d6', 'never closes'],
  [reversi, ggf('B[f5]B[d6]'), 'd6 is given to the side that is not to move'],
  [reversi, ggf('B[f5]', 'TY[8a]'), 'anti-Othello'],
  [reversi, ggf('', 'BO[10 ---]'), 'only 8'],
  [reversi, '(;GM[Othello]B[f5]', 'ends before'],
  [reversi, '(;FF[4]GM[2]B[f5];)', 'SGF'],
  [five, '1. h8 i9\n2. j10 k11', 'one game, or 2 games'],
  [five, '#N/A,0, 1,1\n0,0', 'line 1'],
  [five, 'Swap: 0,0, 1,1\n0,0', 'Put # before'],
  [five, 'Piskvorky 20x20, 11:11, 0\n8,8,1\nx,9,1\na.exe', 'move 2'],
  [five, 'a\nb\n1,1,5\nc\nd\n2,2,5', 'move 2'],
  [gomoku(), 'a\nb\n19,1,5', 'gomoku:size=20'],
])('what could be data is never dropped: %#', (game, text, message) => {
  expect(() => lines(game, text)).toThrow(message);
});
