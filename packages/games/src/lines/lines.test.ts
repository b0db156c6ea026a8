import { legalMoves, OVER, Random } from '@x/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { moveNames, playLine, seeds } from '../../../../tests/random-play';
import { connectFour, gomoku, ticTacToe } from '..';

/** The lengths of a player's unbroken lines, by walking the board. */
function runsOf({ rows, cols }, cells, state) {
  const holds = (row, col) =>
    row >= 0 && row < rows && col >= 0 && col < cols && cells[row * cols + col] === state;
  return [...cells.keys()].flatMap((cell) =>
    [
      [0, 1],
      [1, 0],
      [1, 1],
      [1, -1],
    ].map(([down, across]) => {
      const [row, col] = [Math.floor(cell / cols), cell % cols];
      let length = 0;
      while (!holds(row - down, col - across) && holds(row + length * down, col + length * across)) length++;
      return length;
    }),
  );
}

test.each([
  ['tic-tac-toe', ticTacToe(), (run) => run === 3],
  ['connect-four', connectFour(), (run) => run >= 4],
  ['freestyle gomoku', gomoku({ size: 8 }), (run) => run >= 5],
  ['standard gomoku', gomoku({ size: 8, rule: 'standard' }), (run) => run === 5],
])('%s ends exactly when a scan finds a winning line or a full board', (_, game, wins) => {
  fc.assert(
    fc.property(seeds, (seed) => {
      const [position, random] = [game.start(), new Random(seed)];
      while (position.turn() !== OVER) {
        const [mover, moves] = [position.turn(), legalMoves(game, position)];
        position.play(moves[random.below(moves.length)]);
        const hasWon = runsOf(game.board, position.cells(), mover + 1).some(wins);
        expect(position.turn() === OVER).toBe(hasWon || !position.cells().includes(0));
        if (hasWon) expect(position.result()).toBe(mover === 0 ? 1 : -1);
      }
    }),
    { numRuns: 60 },
  );
});

test('tic-tac-toe has 255,168 games and 5,478 positions', () => {
  const game = ticTacToe();
  const position = game.start();
  const seen = new Set();
  function countGames() {
    seen.add(position.hash());
    let games = position.turn() === OVER ? 1 : 0;
    for (const move of legalMoves(game, position)) {
      position.play(move);
      games += countGames();
      position.undo();
    }
    return games;
  }
  expect([countGames(), seen.size]).toEqual([255_168, 5478]);
});

test("Connect Four's hash tells apart the 184,275 positions after eight plies", () => {
  const game = connectFour();
  const position = game.start();
  const seen = Array.from({ length: 9 }, () => new Set());
  function visit(ply) {
    if (seen[ply].size === seen[ply].add(position.hash()).size || ply === 8) return;
    for (const move of legalMoves(game, position)) {
      position.play(move);
      visit(ply + 1);
      position.undo();
    }
  }
  visit(0);
  expect(seen[8].size).toBe(184_275);
});

test('six in a row wins freestyle gomoku but not standard', () => {
  const six = 'a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1';
  expect(playLine(gomoku({ size: 9 }), six).turn()).toBe(OVER);
  expect(playLine(gomoku({ size: 9, rule: 'standard' }), six).turn()).toBe(1);
});

test("an opening binds x's second stone and no other", () => {
  const choices = (opening, line) =>
    moveNames(gomoku({ size: 9, opening }), playLine(gomoku({ size: 9, opening }), line));
  expect(choices('inside', 'e5 e4')).toHaveLength(23);
  expect(choices('outside', 'e5 e4')).toHaveLength(81 - 25);
  expect(choices('outside', 'e5 e4')).not.toContain('g7');
  expect(choices('outside', 'e5')).toHaveLength(80);
  expect(choices('inside', 'e5 e4 g7 a1')).toHaveLength(77);
});

test('a Connect Four stone falls to the bottom', () => {
  expect(playLine(connectFour({ rows: 4, cols: 4 }), 'b b d').format()).toBe('..../..../.o../.x.x o');
});
