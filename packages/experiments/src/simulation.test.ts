// Whole experiments whose truth is known. Each repeat has two arms that differ only in their luck.
import { deriveSeed, identity, OVER, Random } from '@x/core';
import { loadGame, run } from '@x/lab';
import { expect, test } from 'vitest';

const REPEATS = 300;
const SEEDS = 5;

/** From -1 to 1, and bell-shaped. */
function luck(...path) {
  const random = new Random(deriveSeed(1, ...path));
  return (random.float() + random.float() + random.float()) / 1.5 - 1;
}

const armsOf = (more) =>
  identity(REPEATS).flatMap((repeat) => {
    const own = more();
    return [0, 1].map((side) => ({ name: `${repeat} ${side}`, settings: { repeat, side }, ...own }));
  });
const shareOf = (items, holds) => items.filter(holds).length / items.length;
const covers = ([low, high], truth) => low <= truth && truth <= high;

async function simulate(experiment, truth) {
  const { finals, comparisons } = await run({
    experiment: { seeds: SEEDS, budget: { steps: 1 }, checkpoints: 1, ...experiment },
    workers: 1,
  });
  expect(comparisons).toHaveLength(REPEATS);
  return {
    covered: shareOf(finals, ({ interval }) => covers(interval, truth)),
    paired: shareOf(comparisons, ({ paired }) => paired.student.p < 0.05),
    gapCovered: shareOf(comparisons, ({ paired }) => covers(paired.interval, 0)),
    welch: shareOf(comparisons, ({ welch }) => welch.p < 0.05),
    corrected: shareOf(comparisons, ({ holm }) => holm.paired < 0.05),
    agreeing: shareOf(finals, ({ score }) => score === 1),
    bias: finals.reduce((sum, { score }) => sum + score - truth, 0) / finals.length,
  };
}

/** Each side names 0, 1 or 2, and the higher wins. The opponent always names 1. */
function highCard(base) {
  const start = (named = []) => ({
    turn: () => (named.length < 2 ? named.length : OVER),
    moves: (out) => (out.set([0, 1, 2]), 3),
    play: (move) => named.push(move),
    result: () => Math.sign(named[0] - named[1]),
    moveName: String,
  });
  return { ...base, start: () => start(), openingPlies: 0, baselines: { middle: { move: () => 1 } } };
}

/** A seed's agent wins by a chance of its own, part of which both arms of a repeat share. */
async function playedExperiment(truth, spread, testGames) {
  const base = await loadGame('tic-tac-toe');
  const method = ({ seed, settings: { repeat, side } }) => {
    const chance = truth + spread * (luck(seed, repeat) + luck(seed, repeat, side));
    const move = (_, random) => (deriveSeed(random.bits(), repeat, side) / 2 ** 32 < chance ? 2 : 0);
    return { step: () => 1, agent: () => ({ move }), state: () => 0 };
  };
  return { method, testGames, opponents: ['middle'], arms: armsOf(() => ({ game: highCard(base) })) };
}

/** Within about two standard errors of so many repeats. */
function expectAbout(share, wanted) {
  expect(Math.abs(share - wanted), `${share} is about ${wanted}`).toBeLessThan(0.026);
}

test('between identical learners 5% of paired tests are significant, and 95% of intervals hold the truth', async () => {
  const found = await simulate(await playedExperiment(0.6, 0.2, 30), 0.6);
  expectAbout(found.paired, 0.05);
  expectAbout(found.covered, 0.95);
  expectAbout(found.gapCovered, 0.95);
  // Welch's test takes the shared luck for noise, and so finds less.
  expect(found.welch).toBeLessThan(found.paired);
  expect(found.corrected).toBe(0);
});

test('intervals still hold the truth where the seeds often all win every game', async () => {
  const found = await simulate(await playedExperiment(0.98, 0, 10), 0.98);
  expect(found.agreeing).toBeGreaterThan(0.25);
  expect(found.covered).toBeGreaterThan(0.95);
  expect(found.paired).toBeLessThan(0.05);
});

test('with a noisy fitness, whose luckiest score is far above the truth, the same holds', async () => {
  // Candidates are worth 3 on average, and the search cannot tell: its noise has nothing to do with their worth.
  const optimizer = ({ seed, settings: { repeat, side }, state = {} }) => {
    const candidates = identity(8).map((index) => ({
      repeat,
      side,
      worth: 3 + luck(seed, repeat, side, index),
    }));
    return {
      ask: () => candidates,
      tell(scores) {
        const fitness = Math.max(...scores);
        state = { candidate: candidates[scores.indexOf(fitness)], fitness };
      },
      best: () => state,
      state: () => state,
    };
  };
  const noise = ({ repeat, side }, seed) => 2 * luck(seed, repeat, side);
  const arms = armsOf(() => ({ test: (candidate, _, seed) => candidate.worth + noise(candidate, seed) }));
  const fitness = (candidate, _, seed) => 3 + noise(candidate, seed);
  const found = await simulate({ optimizer, fitness, testGames: 10, arms }, 3);
  expect(Math.abs(found.bias)).toBeLessThan(0.03);
  expectAbout(found.paired, 0.05);
  expectAbout(found.welch, 0.05);
  expectAbout(found.covered, 0.95);
});
