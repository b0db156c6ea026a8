import { OVER } from '@x/core';
import { createSolver } from '@x/minimax';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeWithData, readData } from '../../../../tests/shared-data';
import { connectFour, gomoku, othello, pawns } from '..';
import { readRecords, replay } from '.';

const read = (game, text, name) => readRecords(game, new TextEncoder().encode(text), name);
const lines = (game, text) => read(game, text).map((record) => replay(game, record).moves.join(' '));
const reversi = othello();

describe('a file as people type it', () => {
  test.each([
    'f5d6c3\nf5f6',
    '\uFEFFF5D6C3\r\n\r\nF5F6\r\n',
    'My favourite openings\n\n1. f5 d6 2. c3\n# a comment\n  f5, f6  ',
    'f5-d6-c3\rf5 f6',
    '```text\nOpenings,,\n,,\nf5,d6,c3\nf5,f6,\n```',
    '[Event "x"]\n1. F5 {best} D6\n2. C3 *\n\n[Event "y"]\n[Black "é"]\n1. f5 f6 34-30',
  ])('%j', (text) => {
    expect(lines(reversi, text)).toEqual(['f5 d6 c3', 'f5 f6']);
  });

  test('in the notation of each game', () => {
    expect(lines(connectFour(), 'ddc\n4 4 3')).toEqual(['d d c', 'd d c']);
    expect(lines(pawns(), 'a1a2b6b5\nA1-A2 b6-b5')).toEqual(['a1a2 b6b5', 'a1a2 b6b5']);
    expect(lines(gomoku({ size: 15 }), 'h8i10\n0,0, 1,2')).toEqual(['h8 i10', 'h8 i10']);
    expect(
      lines(gomoku({ size: 15 }), 'Piskvorky 15x15, 11:11, 0\r\n8,8,1\r\n9,10,20\r\nblack.exe\r\n-1'),
    ).toEqual(['h8 i10']);
  });
});

test.each([
  [reversi, 'f5d6\nf5d6a1', 'game 2 (line 2): move 3: "a1" is not a legal move'],
  [reversi, 'f5d6cc3', 'move 3'],
  [reversi, '1. f5 oops\nf5d6', 'game 1 (line 1): move 2'],
  [connectFour(), 'ddz\nddc', 'game 1 (line 1): move 3'],
  [reversi, '\n\n', 'no games'],
  [reversi, 'f\u00005\u0000', 'UTF-8'],
  [reversi, `${'-'.repeat(63)} X;`, '64 squares, not 63'],
  [gomoku(), 'Piskvorky 15x15, 11:11, 0\n8,8,1', 'gomoku:size=15'],
  [gomoku({ size: 15 }), 'Piskvorky 15x15, 11:11, 0\n8,8,1\nx,9,1\n7,7,1', 'move 2'],
  [gomoku({ size: 15 }), '0,0, -8,1', 'the offset -8,1 is off the 15x15 board'],
  [gomoku({ size: 15 }), '0,0, 1', 'pairs'],
  [reversi, 'Piskvorky 8x8, 11:11, 0\n4,3,1', 'games of gomoku'],
])('a fault is reported with its place: %#', (game, text, message) => {
  expect(() => lines(game, text)).toThrow(message);
});

test('any bytes either read or are refused as bad input', () => {
  const pieces = fc.constantFrom(
    'f5',
    'd6',
    '\n',
    ' ',
    '[Event "x"]',
    'Piskvorky 9x9,',
    '1,1',
    ',',
    '{',
    '}',
    '"',
    '/',
    'x',
    '1.',
    '-',
  );
  const texts = fc.array(pieces, { maxLength: 12 }).map((parts) => new TextEncoder().encode(parts.join('')));
  fc.assert(
    fc.property(
      fc.constantFrom(reversi, gomoku({ size: 9 })),
      fc.oneof(texts, fc.uint8Array()),
      fc.constantFrom('', 'a.wtb'),
      (game, bytes, name) => {
        try {
          for (const record of readRecords(game, bytes, name)) replay(game, record);
        } catch (error) {
          expect(error.name).toBe('InputError');
        }
      },
    ),
    { numRuns: 2000 },
  );
});

describeWithData('reference records', () => {
  const replayAll = (game, name) =>
    readRecords(game, readData(name), name).map((record) => replay(game, record));

  test('all 2,010 games of WTH_2025.wtb replay, to the scores that the file records', () => {
    const games = replayAll(reversi, 'othello/WTH_2025.wtb');
    const bytes = readData('othello/WTH_2025.wtb');
    const finished = [...games.entries()].filter(([, { position }]) => position.turn() === OVER);
    expect(games).toHaveLength(2010);
    expect(finished.length).toBeGreaterThan(1900);
    expect(
      finished.filter(([index, { position }]) => 32 + position.margin() / 2 !== bytes[16 + 68 * index + 6]),
    ).toEqual([]);
    expect(() => readRecords(reversi, bytes.subarray(0, 1000), 'cut.wtb')).toThrow('promises 2010 games');
  });

  test('the PGN games end as their tags say', () => {
    const results = [
      ...readData('othello/WTH_1977.pgn')
        .toString()
        .matchAll(/Result "(\d+)-(\d+)"/g),
    ];
    expect(replayAll(reversi, 'othello/WTH_1977.pgn').map(({ position }) => position.result())).toEqual(
      results.map(([, x, o]) => Math.sign(x - o)),
    );
  });

  test('FForum 1 to 19 solve to the published values, with a published best move', () => {
    const published = readData('othello/fforum-1-19.obf').toString().trim().split('\n');
    const solve = createSolver(reversi);
    const positions = replayAll(reversi, 'othello/fforum-1-19.obf');
    expect(positions).toHaveLength(19);
    positions.forEach(({ position }, index) => {
      const scored = [...published[index].toLowerCase().matchAll(/([a-h]\d):([+-]\d+)/g)].map(
        ([, name, value]) => [name, Number(value)],
      );
      const { value, move } = solve(position);
      expect(value).toBe(scored[0][1]);
      expect(scored).toContainEqual([position.moveName(move), value]);
    });
    expect(replayAll(reversi, 'othello/fforum-40-59.obf')).toHaveLength(20);
  });

  test('the Gomoku records and opening lists read', () => {
    expect(replayAll(gomoku({ size: 20 }), 'gomoku/freestyle-20.psq')[0].position.result()).toBe(-1);
    expect(
      replayAll(gomoku({ size: 15, rule: 'standard' }), 'gomoku/standard-15.psq')[0].position.result(),
    ).toBe(1);
    expect(replayAll(gomoku({ size: 20 }), 'gomoku/piskvork-openings.txt')).toHaveLength(41);
    expect(replayAll(gomoku({ size: 15 }), 'gomoku/gomocup-2026-freestyle15.txt')[0].moves).toEqual([
      'l14',
      'i13',
      'h11',
    ]);
  });
});
