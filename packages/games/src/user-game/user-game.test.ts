import { checkGame } from '@x/core/conformance';
import { createSolver, perft, searchAgent } from '@x/minimax';
import { describe, expect, test } from 'vitest';
import kalah from '../../../../examples/games/kalah.js';
import { defineGame, verifyRules } from '.';

const nim = {
  name: 'nim',
  start: () => ({ heaps: [3, 4, 5], player: 0 }),
  turn: (state) => state.player,
  moves: ({ heaps }) =>
    heaps.flatMap((size, heap) => Array.from({ length: size }, (_, take) => [heap, take + 1])),
  play: ({ heaps, player }, [heap, take]) => ({
    heaps: heaps.with(heap, heaps[heap] - take),
    player: 1 - player,
  }),
  result: ({ heaps, player }) => (heaps.some(Boolean) ? undefined : player === 1 ? 1 : -1),
};

/** Three in a row with gravity, on a board kept in whichever form `wrap` gives it. */
function dropThree(wrap, unwrap) {
  const [rows, cols] = [4, 6];
  const hasLine = (cells, mark) =>
    cells.some((_, cell) =>
      [
        [0, 1],
        [1, 0],
      ].some(([down, across]) =>
        [0, 1, 2].every(
          (step) =>
            (cell % cols) + step * across < cols && cells[cell + step * (down * cols + across)] === mark,
        ),
      ),
    );
  return {
    name: 'drop-three',
    start: () => ({ log: [], board: wrap(new Array(rows * cols).fill('.')), label: 'constant' }),
    turn: ({ log }) => log.length % 2,
    moves: ({ board }) => [0, 1, 2, 3, 4, 5].filter((col) => unwrap(board)[col] === '.'),
    play(state, col) {
      const cells = unwrap(state.board);
      const cell = cells.findLastIndex((mark, index) => index % cols === col && mark === '.');
      return {
        ...state,
        log: [...state.log, col],
        board: wrap(cells.with(cell, 'xo'[state.log.length % 2])),
      };
    },
    result: ({ board, log }) =>
      hasLine(unwrap(board), 'x')
        ? 1
        : hasLine(unwrap(board), 'o')
          ? -1
          : log.length === rows * cols
            ? 0
            : undefined,
  };
}

test.each([nim, kalah])('$name conforms, and verify finds no fault', (rules) => {
  expect(() => checkGame(defineGame(rules), { games: 4 })).not.toThrow();
  expect(verifyRules(rules, { games: 50 })).toBeUndefined();
});

test("solving nim agrees with Bouton's theorem", () => {
  const game = defineGame(nim);
  const solve = createSolver(game, { table: 1 });
  for (const heaps of [
    [3, 4, 5],
    [1, 2, 3],
    [2, 2, 0],
    [1, 4, 5],
    [1, 1, 1],
  ]) {
    expect(solve(game.parse(JSON.stringify({ heaps, player: 1 }))).value).toBe(
      heaps[0] ^ heaps[1] ^ heaps[2] ? 1 : -1,
    );
  }
});

test('Kalah counts an extra turn as a ply', () => {
  const game = defineGame(kalah);
  expect([1, 2, 3].map((depth) => perft(game, game.start(), depth))).toEqual([6, 35, 185]);
});

test.each([
  ['a flat array', (cells) => cells, (board) => board],
  ['rows', (cells) => [0, 1, 2, 3].map((row) => cells.slice(6 * row, 6 * row + 6)), (board) => board.flat()],
  ['a string', (cells) => cells.join(''), (board) => [...board]],
  [
    'objects and nulls',
    (cells) => cells.map((mark) => (mark === '.' ? null : { mark })),
    (board) => board.map((cell) => cell?.mark ?? '.'),
  ],
])('the grid and its one mirror are found in %s, and the log is left out', (_, wrap, unwrap) => {
  const { rows, cols, coordinates, states, symmetries } = defineGame(dropThree(wrap, unwrap)).board;
  expect([rows, cols, coordinates.length, states.length]).toEqual([4, 6, 24, 3]);
  expect(symmetries.map((symmetry) => symmetry[0])).toEqual([0, 5]);
});

test('cells and grid are taken as given', () => {
  const game = defineGame({
    ...kalah,
    cells: ({ pits }) => [...pits.slice(0, 6), ...pits.slice(7, 13), pits[6] - pits[13]],
    grid: { rows: 2, cols: 6 },
  });
  expect([game.board.rows, game.board.cols, game.board.coordinates.at(-1)]).toEqual([2, 6, null]);
  expect(game.board.states[game.start().cells()[0]].value).toBe(4);
});

test.each([
  ['{"heaps":[1,2],"player":0}', 'state.heaps should have 3 items'],
  ['{"heaps":[1,2,3]}', 'state.player should be a number, but it is missing'],
  ['{"heaps":[1,2,3],"player":2}', 'turn must be 0 or 1'],
  ['heaps', 'is JSON'],
])('the position %s is refused', (text, message) => {
  expect(() => defineGame(nim).parse(text)).toThrow(message);
});

test('a fault met during search is laid on the rules', () => {
  const game = defineGame({ ...nim, evaluate: () => NaN });
  expect(() => searchAgent(game, { depth: 1 }).analyse(game.start())).toThrow('evaluate must give a number');
});

describe('verify reports, with the shortest line,', () => {
  const whenEmpty = (heap, key, fault) => ({
    ...nim,
    [key]: (state, move) => (state.heaps[heap] === 0 ? fault(state, move) : nim[key](state, move)),
  });
  let calls = 0;

  test.each([
    ['changed-input', whenEmpty(0, 'play', (state, move) => Object.assign(state, nim.play(state, move))), 2],
    ['randomness', whenEmpty(1, 'play', (state, move) => ({ ...nim.play(state, move), luck: calls++ })), 2],
    ['no-moves', whenEmpty(2, 'moves', () => []), 1],
    ['bad-result', whenEmpty(0, 'result', () => 'red'), 1],
    ['bad-turn', whenEmpty(0, 'turn', () => 2), 1],
    ['exception', whenEmpty(0, 'moves', (state) => state.missing.moves), 1],
    ['bad-result', { ...nim, evaluate: (state) => state.score * 2 }, 0],
    ['not-json', { ...nim, moves: () => [new Set([1])] }, 0],
    ['not-json', { ...nim, start: () => ({ ...nim.start(), seen: new Set() }) }, 0],
    [
      'endless',
      {
        ...nim,
        result: () => undefined,
        moves: () => ['wait'],
        play: (state) => ({ ...state, player: 1 - state.player }),
      },
      2,
    ],
  ])('%s', (kind, rules, length) => {
    const fault = verifyRules(rules, { games: 20 });
    expect([fault.kind, fault.line.length]).toEqual([kind, length]);
  });

  test('a fault too deep for breadth-first search', () => {
    const counter = {
      name: 'counter',
      start: () => [],
      turn: (steps) => steps.length % 2,
      moves: (steps) => (steps.filter((step) => step === 3).length >= 8 ? [] : [0, 1, 2, 3]),
      play: (steps, step) => [...steps, step],
      result: (steps) => (steps.length > 60 ? 0 : undefined),
    };
    expect(verifyRules(counter).line).toEqual(new Array(8).fill('3'));
  });
});
