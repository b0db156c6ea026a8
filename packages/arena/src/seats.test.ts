import { MatchTally, planRounds, playMatch, playPair, playScore } from '@x/arena';
import { legalMoves, parseMove, Random, randomAgent } from '@x/core';
import { defineGame } from '@x/games';
import { mctsAgent, searchAgent } from '@x/minimax';
import { expect, test } from 'vitest';
import pig from '../../../examples/games/pig.js';

/** Each seat throws one die, and may add 1 to it. The highest wins. */
const highDie = (players, sides = 6) =>
  defineGame({
    name: 'high-die',
    players,
    start: () => [],
    turn: (dice) => dice.length,
    moves: () => [0, 1],
    play: (dice, bonus, random) => [...dice, random.below(sides) + bonus],
    result: (dice) => (dice.length === players ? dice : undefined),
  });
const always = (name) => ({
  move: (position) => parseMove({ moveRange: 4096 }, position, name),
});
const [plain, boosted] = [always('0'), always('1')];

test('A takes each seat in turn on the same luck, so equals score an even share exactly', () => {
  const game = highDie(3);
  const records = playPair(game, boosted, plain, planRounds(3, { games: 3, openingPlies: 0 })[0]);
  expect(records.map(({ moves }) => moves.join(''))).toEqual(['100', '010', '001']);
  expect(new Set(records.map(({ rolls }) => JSON.stringify(rolls))).size).toBe(1);
  expect(playMatch(game, plain, plain, { openingPlies: 0 })).toMatchObject({
    games: 99,
    seats: 3,
    score: expect.closeTo(1 / 3, 10),
  });
});

test("a seat's dice do not depend on how often the others throw", () => {
  const game = defineGame(pig);
  const records = playPair(
    game,
    randomAgent(game),
    searchAgent(game, { depth: 1 }),
    planRounds(2, { openingPlies: 0 })[0],
  );
  const [one, other] = records.map(({ rolls }) => rolls.flat());
  expect(one[0]).toBe(other[0]);
  const diceOfSeat1 = records.map(({ moves, rolls }) => {
    let seat = 0;
    return moves.flatMap((_, ply) => {
      const [mover, [die = 0]] = [seat, rolls[ply + 1]];
      if (die === 0) seat = 1 - seat;
      return mover === 1 ? rolls[ply + 1] : [];
    });
  });
  expect(diceOfSeat1[0].slice(0, 15)).toEqual(diceOfSeat1[1].slice(0, 15));
});

test('no agent can see the coming roll', () => {
  const game = defineGame({
    name: 'call-it',
    players: 1,
    start: () => ({ isRight: null }),
    turn: () => 0,
    moves: () => [0, 1, 2, 3],
    play: (_, call, random) => ({ isRight: Number(random.below(4) === call) }),
    result: ({ isRight }) => isRight,
  });
  /** Tries each call with a copy of the only generator that it is given. */
  const peeker = {
    move: (position, random) =>
      legalMoves(game, position).find((call) => {
        position.play(call, new Random(random.state));
        const [score] = position.scores();
        position.undo();
        return score === 1;
      }),
  };
  for (const agent of [peeker, searchAgent(game, { depth: 2 }), mctsAgent(game, { nodes: 8 })])
    expect(Math.abs(playScore(game, agent, { games: 2000, openingPlies: 0 }).score - 0.25)).toBeLessThan(
      0.03,
    );
});

test.each([
  [2, 40],
  [3, 30],
  [4, 100],
])('with %i seats and %i games, the interval covers the true share 95 times in 100', (seats, games) => {
  const game = highDie(seats);
  let truth = 0;
  for (let dice = 0; dice < 6 ** seats; dice++) {
    const scores = [...dice.toString(6).padStart(seats, '0')].map(
      (die, seat) => Number(die) + Number(seat === 0),
    );
    const winners = scores.filter((score) => score === Math.max(...scores)).length;
    if (scores[0] === Math.max(...scores)) truth += 1 / winners / 6 ** seats;
  }
  const covered = [...Array(200).keys()].filter((seed) => {
    const [low, high] = playMatch(game, boosted, plain, { games, seed, openingPlies: 0 }).interval;
    return low <= truth && truth <= high;
  });
  expect(covered.length).toBeGreaterThanOrEqual(184);
});

test("a lone seat's interval covers its true mean", () => {
  const game = highDie(1, 1000);
  const covered = [...Array(300).keys()].filter((seed) => {
    const [low, high] = playScore(game, plain, { games: 20, seed, openingPlies: 0 }).interval;
    return low <= 499.5 && 499.5 <= high;
  });
  expect(covered.length / 300).toBeCloseTo(0.95, 1);
});

test('sprt measures against the even share', () => {
  const verdict = (a, b) => playMatch(highDie(4), a, b, { sprt: true, openingPlies: 0 }).sprt.verdict;
  expect([verdict(boosted, plain), verdict(plain, boosted), verdict(plain, plain)]).toEqual([
    'stronger',
    'weaker',
    'equal',
  ]);
  expect(() => new MatchTally({ sprt: true, margin: 0.25 }, 4)).toThrow('even share');
});

test('a solo game that is cut short is reported, not drawn', () => {
  const waiting = (maxPlies, sides) =>
    defineGame({
      name: 'wait',
      players: 1,
      maxPlies,
      start: () => ({ die: 1 }),
      turn: () => 0,
      moves: () => ['roll'],
      play: (_state, _move, random) => ({ die: random.below(sides) }),
      result: ({ die }) => (die === 0 ? [7] : undefined),
    });
  const result = playScore(waiting(1, 2), always('roll'), { games: 100 });
  expect([result.score, result.games + result.cutShort, result.cutShort > 30]).toEqual([7, 100, true]);
  expect(playScore(waiting(3, 1e9), always('roll'))).toMatchObject({ games: 0, score: NaN, cutShort: 100 });
});

test('openingPlies sets the length of every opening', () => {
  const game = defineGame(pig);
  const [first, second] = playPair(
    game,
    randomAgent(game),
    randomAgent(game),
    planRounds(2, { openingPlies: 30 })[0],
  );
  expect(first.moves.slice(0, 30)).toEqual(second.moves.slice(0, 30));
  expect(first.moves).not.toEqual(second.moves);
});
