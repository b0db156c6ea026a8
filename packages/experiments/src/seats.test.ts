import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { legalMoves } from '@x/core';
import { loadGame, match, readWeights, run, score, withWeights } from '@x/lab';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../../tests/program';

const here = (experiment, options) =>
  run({
    experiment: { seeds: 2, budget: { steps: 1 }, checkpoints: 1, ...experiment },
    workers: 1,
    ...options,
  });
const testSeedIn = (out) =>
  readFileSync(join(out, 'results.csv'), 'utf8')
    .split('\n')[1]
    .match(/,\d{6,},(\d+),/)[1];

/** Each seat takes a sure 2 or rolls a die, twice. Rolling is the better. */
const gamble = (players) => ({
  name: 'gamble',
  players,
  start: () => ({ points: new Array(players).fill(0), played: 0 }),
  turn: ({ played }) => played % players,
  moves: () => ['keep', 'roll'],
  play: ({ points, played }, move, random) => ({
    points: points.with(
      played % players,
      points[played % players] + (move === 'keep' ? 2 : 1 + random.below(6)),
    ),
    played: played + 1,
  }),
  result: ({ points, played }) => (played === 2 * players ? points : undefined),
});
const always = (name) => ({
  name,
  method: ({ game }) => ({
    step: () => 1,
    agent: () => ({
      move: (position) => legalMoves(game, position).find((move) => position.moveName(move).includes(name)),
    }),
    state: () => 0,
  }),
});

test('a game with dice is learned, and a stage reads and writes its weights', async () => {
  const out = temporaryFolder();
  const game = await loadGame(gamble(2));
  const copy = ({ game: played, from }) => ({
    step: () => 1,
    agent: () => withWeights(played, from, readWeights(played, from)),
    state: () => 0,
  });
  const arms = [
    { name: 'td', budget: { steps: 4 } },
    { name: 'copy', method: copy, from: 'td' },
  ];
  const { finals } = await here({ game, seeds: 1, opponents: ['random'], testGames: 200, arms }, { out });
  expect(finals[0].interval[0]).toBeGreaterThan(0.5);
  expect(finals[1].score).toBe(finals[0].score);
  const a = `${join(out, 'agents', '1-td-seed-0.json')}:depth=1`;
  const played = await match({ game, a, b: 'random', games: 200, seed: testSeedIn(out), workers: 1 });
  expect(played.score).toBe(finals[0].score);
});

test('with three seats equals score a third, and each arm has a match of its own against the other', async () => {
  const arms = [{ agent: 'random' }, always('roll'), always('keep')];
  const { finals, sprt, verdicts } = await here({
    game: gamble(3),
    seeds: 5,
    testGames: 90,
    opponents: ['random', 'arm:*'],
    openingPlies: 0,
    sprt: { baseline: 'random' },
    arms,
  });
  const final = (name, against) => finals.find(({ arm, opponent }) => arm === name && opponent === against);
  const [low, high] = final('random', 'random').interval;
  expect([low < 1 / 3, high > 1 / 3, high < 0.45]).toEqual([true, true, true]);
  expect(final('roll', 'arm:keep').score).toBeGreaterThan(0.8);
  expect(final('roll', 'arm:keep').score + final('keep', 'arm:roll').score).toBeLessThan(0.97);
  expect(sprt.map(({ verdict }) => verdict)).toEqual(['stronger', 'weaker']);
  expect(verdicts[0]).toContain('where equals score 33.3%');
});

test("a lone seat has the game's own score, of any size, and every arm has the same luck", async () => {
  const out = temporaryFolder();
  const game = await loadGame(gamble(1));
  const arms = [
    always('roll'),
    always('keep'),
    { agent: 'search:depth=2' },
    { method: 'feature-td', budget: { steps: 2 } },
  ];
  const { finals, rows, comparisons } = await here({ game, openingPlies: 0, arms }, { out });
  expect([finals[0].interval[0] < 7, finals[0].interval[1] > 7, finals[0].isShare]).toEqual([
    true,
    true,
    false,
  ]);
  expect(finals.slice(1).map((final) => final.score)).toEqual([4, finals[0].score, finals[0].score]);
  expect(comparisons[0]).toMatchObject({ a: 'keep', b: 'roll', difference: expect.closeTo(-3, 0) });
  const again = await score({
    game,
    agent: 'search:depth=2',
    games: 200,
    openingPlies: 0,
    seed: testSeedIn(out),
    workers: 1,
  });
  expect(again.score).toBe(rows[0].score);
  expect(readFileSync(join(out, 'table.md'), 'utf8')).toContain('| keep | 4 | none | 2 |');
});

test('a game that lists its starts is played from each, by a method, a fixed agent and a stage alike', async () => {
  const copy = ({ from }) => ({ step: () => 1, agent: () => from, state: () => 0 });
  const arms = [
    { name: 'neat', method: 'neat', settings: { population: 10 } },
    { method: copy, from: 'neat' },
    { agent: 'random' },
  ];
  const { finals } = await here({ game: 'check:size=4,moves=6', arms });
  expect(finals[1].score).toBeCloseTo(finals[0].score, 12);
  expect(finals[2].score).toBeLessThan(finals[0].score);
});
