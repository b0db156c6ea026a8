// Lists that grow as a log does, but are part of the position.
import { Random } from '@x/core';
import { expect, test } from 'vitest';
import { defineGame } from '../user-game';
import { range } from './small-games.fixture';

const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
const readingOf = (rules) => defineGame(rules).reading.current();
const ownersOf = ({ contents }) => contents.flatMap(({ owner, spare }) => (spare ? [] : [owner]));

/** Whoever cannot move loses. */
const lastMoveWins = (rules) => ({
  name: 'game',
  turn: ({ seat }) => seat,
  result: (state) => (rules.moves(state).length > 0 ? undefined : 2 * state.seat - 1),
  ...rules,
});

test('a list of holes is on the board, the right way round, and so are pieces keyed p1 and p2', () => {
  const game = defineGame(
    lastMoveWins({
      start: () => ({ at: { p1: { x: 0, y: 1 }, p2: { x: 4, y: 2 } }, holes: [], seat: 0 }),
      moves: ({ at, holes, seat }) =>
        STEPS.map(([x, y]) => ({ x: x + at[`p${seat + 1}`].x, y: y + at[`p${seat + 1}`].y })).filter(
          ({ x, y }) =>
            x >= 0 &&
            x < 5 &&
            y >= 0 &&
            y < 4 &&
            ![...holes, ...Object.values(at).map((piece) => `${piece.x},${piece.y}`)].includes(`${x},${y}`),
        ),
      play: ({ at, holes, seat }, to) => ({
        at: { ...at, [`p${seat + 1}`]: to },
        holes: [...holes, Object.values(at[`p${seat + 1}`]).join()],
        seat: 1 - seat,
      }),
    }),
  );
  const { rows, cols, states } = game.board;
  const cells = game.parse('{"at":{"p1":{"x":1,"y":1},"p2":{"x":4,"y":2}},"holes":["0,1"],"seat":1}').cells();
  const drawn = [...cells].map((state) => (state === 0 ? '.' : (states[state].owner ?? '#'))).join('');
  expect([rows, cols, drawn]).toEqual([4, 5, '.....#0.......1.....']);
});

/** Cards are taken from either end of a row, and a pile is worth what `worth` says. */
const drafting = (cards, worth) => ({
  name: 'drafting',
  start(random) {
    const row = [...cards];
    random.shuffle(row);
    return { row, piles: [[], []], seat: 0 };
  },
  turn: ({ seat }) => seat,
  moves: ({ row }) => range(row.length).filter((at) => row[at] && !(row[at - 1] && row[at + 1])),
  play: ({ row, piles, seat }, at) => ({
    row: row.with(at, null),
    piles: piles.with(seat, [...piles[seat], row[at]]),
    seat: 1 - seat,
  }),
  result: ({ row, piles }) => (row.some(Boolean) ? undefined : piles.map(worth)),
});

test('a pile that counts only at the end is seen by learners and by the hash', () => {
  const game = defineGame(
    drafting([...'aaaabbbbcccc'], (pile) => pile.filter((card) => card === 'a').length),
  );
  const start = JSON.parse(game.start(new Random(1)).format());
  const [one, other] = [
    [['a'], ['b']],
    [['b'], ['a']],
  ].map((piles) => game.parse(JSON.stringify({ ...start, piles })));
  expect(one.hash()).not.toBe(other.hash());
  expect(one.cells().join()).not.toBe(other.cells().join());
});

test('a pile of objects that counts is named in a warning', () => {
  const cards = range(10).map((rank) => ({ suit: 'abc'[rank % 3], rank }));
  const rules = drafting(cards, (pile) => pile.reduce((sum, { rank }) => sum + rank, 0));
  expect(readingOf(rules).warnings).toEqual([expect.stringContaining('piles[0], piles[1] cannot be read')]);
});

test('stacks on a small grid are its pieces, and belong to whoever is on top', () => {
  const reading = readingOf(
    lastMoveWins({
      start: () => ({ grid: range(4).map((row) => range(4).map((col) => ['wb'[(row + col) % 2]])), seat: 0 }),
      moves: ({ grid, seat }) =>
        range(16)
          .filter((at) => grid[at >> 2][at & 3].at(-1) === 'wb'[seat])
          .flatMap((at) =>
            STEPS.map(([down, right]) => [at >> 2, at & 3, (at >> 2) + down, (at & 3) + right]),
          )
          .filter(([, , row, col]) => grid[row]?.[col]?.length),
      play({ grid, seat }, [row, col, toRow, toCol]) {
        const next = grid.map((stacks) => [...stacks]);
        [next[toRow][toCol], next[row][col]] = [[...grid[toRow][toCol], ...grid[row][col]], []];
        return { grid: next, seat: 1 - seat };
      },
    }),
  );
  expect([reading.rows, reading.cols, new Set(ownersOf(reading).slice(1))]).toEqual([4, 4, new Set([0, 1])]);
  expect(reading.sources[0].aspects.map(({ of }) => of)).toContainEqual(['length']);
});

test('columns that are growing texts are a grid', () => {
  const reading = readingOf(
    lastMoveWins({
      start: () => ({ columns: ['', '', '', '', ''], seat: 0 }),
      moves: ({ columns }) => range(5).filter((at) => columns[at].length < 4),
      play: ({ columns, seat }, at) => ({
        columns: columns.with(at, columns[at] + 'xo'[seat]),
        seat: 1 - seat,
      }),
    }),
  );
  expect([reading.rows, reading.cols, ownersOf(reading)]).toEqual([5, 4, [null, 0, 1]]);
});

test('so are rows that are texts of one length', () => {
  const reading = readingOf(
    lastMoveWins({
      start: () => ({ rows: ['....', '....', '....'], seat: 0 }),
      moves: ({ rows }) => range(12).filter((at) => rows[at >> 2][at & 3] === '.'),
      play: ({ rows, seat }, at) => ({
        rows: rows.with(at >> 2, [...rows[at >> 2]].with(at & 3, 'xo'[seat]).join('')),
        seat: 1 - seat,
      }),
    }),
  );
  expect([reading.rows, reading.cols, ownersOf(reading)]).toEqual([3, 4, [null, 0, 1]]);
});

test.each([
  ['a list of rows', (rows) => rows],
  ['lines', (rows) => rows.join('\n')],
  ['lines with gaps', (rows) => rows.map((row) => [...row].join(' ')).join('\n')],
])('emoji of any width in %s are read as letters are', (_, pack) => {
  const [wide, plain] = [
    ['⚪', '🔴', '🟡'],
    ['.', 'x', 'o'],
  ].map(([empty, ...stones]) => {
    const squaresOf = (board) => [...String(board).replace(/[,\s]/g, '')];
    const boardOf = (squares) => pack(range(3).map((row) => squares.slice(4 * row, 4 * row + 4).join('')));
    const reading = readingOf(
      lastMoveWins({
        start: () => ({ board: boardOf(Array(12).fill(empty)), seat: 0 }),
        moves: ({ board }) => range(12).filter((at) => squaresOf(board)[at] === empty),
        play: ({ board, seat }, at) => ({
          board: boardOf(squaresOf(board).with(at, stones[seat])),
          seat: 1 - seat,
        }),
      }),
    );
    return [reading.squares.length, reading.rows, ownersOf(reading), reading.symmetries.length];
  });
  expect(wide).toEqual(plain);
  expect([wide[0], wide[2]]).toEqual([12, [null, 0, 1]]);
});
