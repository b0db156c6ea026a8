import { Random, randomAgent } from '@x/core';
import { defineGame, diceOverflow, othello, ticTacToe } from '@x/games';
import { searchAgent } from '@x/minimax';
import { describe, expect, test } from 'vitest';
import { planMatch, playMatch, playPair, rate } from '.';
import { scoreInterval } from './statistics/interval';

const firstMove = (game) => ({ move: (position) => randomAgent(game).move(position, { below: () => 0 }) });

describe('a match', () => {
  const game = othello();

  test('plays each opening in both colours, and varies the openings', () => {
    const pairs = planMatch({ games: 40 }).map((plan) =>
      playPair(game, firstMove(game), firstMove(game), plan),
    );
    for (const [one, other] of pairs) expect(one).toEqual(other);
    expect(playMatch(game, firstMove(game), firstMove(game), { games: 40 })).toMatchObject({
      games: 40,
      score: 0.5,
      distinctGames: 20,
    });
  });

  test('scores for A, repeats from its seed, and plays exactly the games asked', () => {
    const play = (seed) =>
      playMatch(game, randomAgent(game), searchAgent(game, { depth: 1 }), { games: 101, seed });
    const { wins, draws, losses, score } = play(1);
    expect([wins + draws + losses, score]).toEqual([101, (wins + draws / 2) / 101]);
    expect(score).toBeLessThan(0.4);
    expect(play(1)).toEqual(play(1));
    expect(play(1)).not.toEqual(play(2));
  });

  test('takes no comfort from the same two games fifty times', () => {
    const openings = [{ moves: ['f5'] }];
    const result = playMatch(
      game,
      searchAgent(game, { depth: 3, prefer: (position) => [firstMove(game).move(position)] }),
      firstMove(game),
      { games: 100, openings },
    );
    expect(result.distinctGames).toBeLessThanOrEqual(2);
    expect(result.interval[1] - result.interval[0]).toBeGreaterThan(0.3);
  });

  test('with full noise ignores the agents', () => {
    const { interval } = playMatch(game, searchAgent(game, { depth: 3 }), randomAgent(game), {
      games: 400,
      noise: 1,
    });
    expect(interval[0] < 0.5 && interval[1] > 0.5).toBe(true);
  });

  test('draws at the ply limit', () => {
    const endless = defineGame({
      name: 'endless',
      start: () => 0,
      turn: (at) => at,
      moves: () => ['wait'],
      play: (at) => 1 - at,
      result: () => undefined,
    });
    expect(playMatch(endless, randomAgent(endless), randomAgent(endless), { games: 2 }).draws).toBe(2);
  });

  test('never starts from a finished opening, and refuses an illegal move', () => {
    const short = { ...ticTacToe(), openingPlies: 8 };
    for (const plan of planMatch({ games: 60 }))
      expect(playPair(short, randomAgent(short), randomAgent(short), plan)[0].moves).toHaveLength(9);
    expect(() => playMatch(diceOverflow(), { move: () => 99 }, { move: () => 99 })).toThrow('illegal move');
  });
});

/** Two games' scores. With the chance `decided`, the opening wins for the same colour both times. */
function simulatedPair(random, skill, decided) {
  return random.float() < decided ? [1, 0] : [0, 1].map(() => Number(random.float() < skill));
}

test.each([
  [0.5, 0, 50],
  [0.7, 0.6, 50],
  [0.9, 0.2, 200],
  [0.6, 0, 15],
  [0.98, 0, 100],
])(
  'the interval covers the truth about 95 times in 100, at skill %s with %s of openings decided',
  (skill, decided, pairs) => {
    const random = new Random(1);
    const truth = decided / 2 + (1 - decided) * skill;
    const covered = Array.from({ length: 2000 }, () =>
      scoreInterval(Array.from({ length: pairs }, () => simulatedPair(random, skill, decided))),
    ).filter(([low, high]) => low <= truth && truth <= high);
    expect(covered.length / 2000).toBeGreaterThan(0.935);
    expect(covered.length / 2000).toBeLessThan(skill > 0.95 ? 0.995 : 0.975);
  },
);

test('pairing narrows the interval when openings decide games', () => {
  const width = (groups) => scoreInterval(groups)[1] - scoreInterval(groups)[0];
  const split = new Array(100).fill([1, 0]);
  expect(width(split)).toBeLessThan(width(split.map((_, pair) => [pair % 2, pair % 2])) / 4);
});

test('ratings recover known strengths, and their intervals cover them', () => {
  const truth = [-200, 0, 50, 150];
  const random = new Random(1);
  let covered = 0;
  for (let trial = 0; trial < 40; trial++) {
    const meetings = truth.flatMap((_, a) =>
      [...truth.keys()].slice(a + 1).map((b) => {
        const pairs = Array.from({ length: 100 }, () =>
          simulatedPair(random, 1 / (1 + 10 ** ((truth[b] - truth[a]) / 400)), 0),
        );
        return {
          a,
          b,
          result: {
            games: 200,
            score: pairs.flat().filter(Boolean).length / 200,
            interval: scoreInterval(pairs),
          },
        };
      }),
    );
    rate(4, meetings).forEach(({ elo, interval: [low, high] }, player) => {
      expect(Math.abs(elo - truth[player])).toBeLessThan(50);
      expect(high - low).toBeLessThan(80);
      covered += Number(low <= truth[player] && truth[player] <= high);
    });
  }
  expect(covered / 160).toBeGreaterThan(0.88);
});

test('a clean sweep has a finite rating', () => {
  const [{ elo, interval }] = rate(2, [
    { a: 0, b: 1, result: { games: 20, score: 1, interval: scoreInterval(new Array(10).fill([1, 1])) } },
  ]);
  expect([interval[0] > 0, interval[0] < elo, elo < interval[1], interval[1] < 2000]).toEqual([
    true,
    true,
    true,
    true,
  ]);
});
