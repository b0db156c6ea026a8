import { expect, test } from 'vitest';
import { gameoverReader } from './gameover';

const rows = (...pairs) => pairs.map(([playerID, score]) => ({ playerID, score }));

test.each([
  [2, { winner: '0' }, 1],
  [2, { winner: 1 }, -1],
  [2, '1', -1],
  [2, { winners: ['1'] }, -1],
  [2, { winners: ['0', '1'] }, 0],
  [2, { draw: true }, 0],
  [2, true, 0],
  [2, { winner: 'draw' }, 0],
  [2, { winner: null }, 0],
  [2, 'Tie', 0],
  [2, { loser: '0' }, -1],
  [2, { winner: '0', scores: [3, 4] }, 1],
  [2, { scores: [3, 4] }, -1],
  [3, { winner: '2' }, [0, 0, 1]],
  [3, { winner: ['0', '2'] }, [1, 0, 1]],
  [3, { losers: ['1'] }, [1, 0, 1]],
  [3, { scores: { 0: 5, 1: 7, 2: 1 } }, [5, 7, 1]],
  [3, { scoreboard: rows(['1', 7], ['0', 5], ['2', 1]) }, [5, 7, 1]],
  [3, { ranking: ['2', '0', '1'] }, [1, 0, 2]],
  [1, { score: 2048 }, [2048]],
  [1, 12, [12]],
  [1, { won: false }, [0]],
  [1, { winner: '0' }, [1]],
])('%i players can end with %j', (players, gameover, result) => {
  expect(gameoverReader(players)(gameover)).toEqual(result);
});

test.each([
  [2, 'w'],
  [2, { winner: 2 }],
  [2, { winner: 'X', scores: [3, 4] }],
  [2, { scores: [3] }],
  [2, {}],
  [3, { scoreboard: rows(['2', 1], ['0', 5], ['1', 7]) }],
  [3, { ranking: ['2', '0'] }],
  [1, true],
])('%i players need readResult for %j', (players, gameover) => {
  expect(() => gameoverReader(players)(gameover)).toThrow('readResult');
});
