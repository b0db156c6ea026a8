import { parseMove, Random } from '@x/core';
import { defineGame } from '@x/games';
import { boardgameRules } from '@x/games/boardgame-io';
import { expect, test } from 'vitest';
import game2048 from '../../../../../../examples/games/2048.js';
import breakthrough from '../../../../../../examples/games/breakthrough.js';
import kalah from '../../../../../../examples/games/kalah.js';
import pig from '../../../../../../examples/games/pig.js';
import ur from '../../../../../../examples/games/ur-boardgame.js';
import { moveLabel } from '../games/move-label';
import { stepOf } from './artist';
import { pieceTexts } from './piece-texts';
import { readingArtist } from './reading-artist';
import { untangled } from './untangle';

function drawn(rules, changes = {}) {
  const game = defineGame(rules);
  const artist = readingArtist(game, game.reading.current());
  const position = game.parse(
    JSON.stringify({ ...JSON.parse(game.start(new Random(1)).format()), ...changes }),
  );
  const stepFor = (move) => stepOf(game, artist, position, parseMove(game, position, JSON.stringify(move)));
  const steps = rules.moves(JSON.parse(position.format())).map(stepFor);
  return { grid: artist.grid, faces: artist.facesOf(position), counters: artist.countersOf(position), steps };
}

test('pits go round in two rows, and show amounts that random play never reached', () => {
  const { grid, faces, steps } = drawn(kalah, { pits: [1, 0, 0, 0, 0, 0, 45, 2, 0, 0, 0, 0, 0, 0] });
  expect(grid.names.join(' ')).toBe('13 12 11 10 9 8 7 0 1 2 3 4 5 6');
  expect(faces.map((face) => face?.text ?? '.').join(' ')).toBe('. . . . . . 2 1 . . . . . 45');
  expect(steps).toMatchObject([{ to: 7 }]);
});

test('a piece’s move goes from its square to an empty one', () => {
  const { faces, steps } = drawn(breakthrough);
  expect(new Set(steps.map(({ from, to }) => `${faces[from].owner} ${faces[to]}`))).toEqual(
    new Set(['0 null']),
  );
});

test('counters go to their seats, and a move that is a word has no square', () => {
  expect(drawn(pig, { banked: [7, 93], pot: 4 }).counters).toEqual([
    { name: 'banked', seat: 0, value: '7' },
    { name: 'banked', seat: 1, value: '93' },
    { name: 'pot', value: '4' },
  ]);
  expect(new Set(drawn(game2048).steps.map(({ to }) => to))).toEqual(new Set([undefined]));
});

test.each([
  [['x'], [undefined]],
  [
    ['owner=0 king=false', 'owner=0 king=true'],
    [undefined, 'king'],
  ],
  [
    ['wK', 'wQ', 'wR', 'wB', 'wN', 'wP'],
    ['♚', '♛', '♜', '♝', '♞', '♟\ufe0e'],
  ],
])('pieces called %j say only what sets them apart', (names, texts) => {
  expect(pieceTexts({ contents: names.map((name) => ({ name, owner: 0 })) })).toEqual(texts);
});

test('a move’s JSON reads as words', () => {
  expect(['"roll"', '{"move":"sowPit","args":[3]}', '{"from":1,"to":[2,3]}', 'e4'].map(moveLabel)).toEqual([
    'roll',
    'sow pit 3',
    'from 1, to 2,3',
    'e4',
  ]);
});

test('three rings that are joined at their sides are drawn with no line through another', () => {
  const neighbours = Array.from({ length: 24 }, (_, point) => [
    ...[1, 7].map((step) => (point & ~7) + ((point + step) % 8)),
    ...(point % 2 ? [point - 8, point + 8].filter((other) => other >= 0 && other < 24) : []),
  ]);
  const places = untangled(neighbours);
  const lines = neighbours.flatMap((others, point) => others.map((other) => [places[point], places[other]]));
  const side = ([a, b], c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
  const parts = (line, [c, d]) => side(line, c) * side(line, d) < 0;
  expect(new Set(places.map(String)).size).toBe(24);
  expect(lines.filter((line) => lines.some((other) => parts(line, other) && parts(other, line)))).toEqual([]);

  const quarterTurn = neighbours.map((_, point) => (point & ~7) + ((point + 2) % 8));
  const turned = untangled(neighbours, [quarterTurn]);
  const rings = turned.map(([row, col]) => Math.max(Math.abs(row - 3), Math.abs(col - 3))).join('');
  expect(rings).toMatch(/^(1{8}2{8}3{8}|3{8}2{8}1{8})$/);
});

test('a square that two seats share shows a piece of each', () => {
  const game = defineGame(boardgameRules(ur));
  const start = JSON.parse(game.start(new Random(1)).format());
  start.G.paths[0][1] = start.G.paths[1][1] = start.G.paths[1][2] = 1;
  const faces = readingArtist(game, game.reading.current()).facesOf(game.parse(JSON.stringify(start)));
  expect(faces.filter(Boolean)).toEqual([{ owner: null, sharers: [0, 1] }, { owner: 1 }]);
});
