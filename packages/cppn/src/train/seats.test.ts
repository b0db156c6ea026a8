import { playMatch, playScore } from '@x/arena';
import { randomAgent } from '@x/core';
import { evolveAgent } from '@x/cppn/train';
import { defineGame } from '@x/games';
import { searchAgent } from '@x/minimax';
import { expect, test } from 'vitest';

/** Each seat in turn takes a sure 1, or throws a die numbered from 0 to 5. The most points after four rounds win. */
const harvest = (players, points = (seat, gain) => gain) =>
  defineGame({
    name: 'harvest',
    players,
    start: () => ({ points: Array(players).fill(0), seat: 0, left: 4 * players }),
    turn: ({ seat }) => seat,
    moves: () => ['take', 'throw', 'pass'],
    play(state, move, random) {
      const gain = points(state.seat, move === 'throw' ? random.below(6) : Number(move === 'take'));
      return {
        points: state.points.with(state.seat, state.points[state.seat] + gain),
        seat: (state.seat + 1) % players,
        left: state.left - 1,
      };
    },
    result: (state) => (state.left === 0 ? state.points : undefined),
  });

const options = { steps: 3, settings: { population: 10, opponents: 2 } };

test.each(['direct', 'patterns', 'substrate'] as const)(
  '%s networks learn a game of dice for three',
  async (form) => {
    const game = harvest(3);
    const { agent } = await evolveAgent(game, searchAgent, { ...options, form });
    expect(
      playMatch(game, agent, randomAgent(game), { seed: 9, openingPlies: 0 }).interval[0],
    ).toBeGreaterThan(0.5);
  },
);

test('networks learn a game of dice for one', async () => {
  const game = harvest(1);
  const { agent } = await evolveAgent(game, searchAgent, { ...options, form: 'direct' });
  // Random play scores 4.7, and throwing every time 10.
  expect(playScore(game, agent, { seed: 9 }).interval[0]).toBeGreaterThan(7);
});

test('seats that are not alike are refused, with the reason', async () => {
  const game = harvest(3, (seat, gain) => gain * (1 + seat));
  await expect(evolveAgent(game, searchAgent, options)).rejects.toThrow('not alike');
});
