import { isDuel, OVER, Random, randomAgent } from '@x/core';
import { defineGame, verifyRules } from '@x/games';
import { expect, test } from 'vitest';
import twenty48 from '../../../../examples/games/2048.js';
import fourColours from '../../../../examples/games/four-colours.js';
import pig from '../../../../examples/games/pig.js';

const race = {
  name: 'race',
  players: 3,
  start: () => ({ steps: 0 }),
  turn: ({ steps }) => steps % 3,
  moves: () => [1, 2],
  play: ({ steps }, move, random) => ({ steps: steps + move + random.below(2) }),
  result: ({ steps }) => (steps > 9 ? [steps, 0, 11] : undefined),
};

function playOut(rules) {
  const [game, random] = [defineGame(rules), new Random(1)];
  const position = game.start(random);
  while (position.turn() !== OVER) position.play(randomAgent(game).move(position, random), random);
}

test.each([pig, twenty48, fourColours])('verify finds no fault in $name', (rules) => {
  expect(verifyRules(rules, { games: 2 })).toBeUndefined();
});

test.each([
  ['nine players', { players: 9 }, 'players must be a whole number from 1 to 8, not 9'],
  ['no plies', { maxPlies: 0 }, 'maxPlies must be'],
  [
    'a seat out of range',
    { turn: () => 3 },
    'turn must be a seat from 0 to 2, since players is 3, but it is 3',
  ],
  ['too few scores', { result: () => [1, 2] }, 'a list of 3 scores'],
  ['one result for three', { result: () => 1 }, 'a list of 3 scores'],
  ['a score that is no number', { result: () => [1, NaN, 2] }, 'a list of 3 scores'],
  ['below(0)', { play: (state, _, random) => random.below(0) && state }, 'random.below(0) has no answer'],
])('%s is refused', (_, change, message) => {
  expect(() => playOut({ ...race, ...change })).toThrow(message);
});

test('verify catches Math.random beside honest dice', () => {
  const play = ({ steps }, move, random) => ({
    steps: steps + move + random.below(2) + Math.round(Math.random()),
  });
  expect(verifyRules({ ...race, play }, { games: 20 })).toMatchObject({
    kind: 'randomness',
    message: expect.stringContaining('Math.random'),
  });
});

test('chance is found however the rules take their arguments, and a default is not mistaken for it', () => {
  const duel = { ...pig, play: ({ player }) => ({ banked: [100, 100], pot: 0, player }) };
  expect(isDuel(defineGame(pig))).toBe(false);
  expect(isDuel(defineGame({ ...pig, play: (...all) => pig.play(...all) }))).toBe(false);
  expect(isDuel(defineGame({ ...duel, start: ({ below }) => ({ ...pig.start(), player: below(2) }) }))).toBe(
    false,
  );
  const sized = defineGame({ ...duel, start: (pot = 7) => ({ ...pig.start(), pot }) });
  expect([isDuel(sized), JSON.parse(sized.start().format()).pot]).toEqual([true, 7]);
});

test('two players may give scores, and stay the fast case', () => {
  const game = defineGame({
    ...race,
    players: 2,
    turn: () => 0,
    play: () => ({ steps: 1 }),
    result: ({ steps }) => (steps ? [12, 30] : null),
  });
  const position = game.start();
  position.play(randomAgent(game).move(position, new Random(1)));
  expect([isDuel(game), position.result()]).toEqual([true, -1]);
});
