import { readFileSync } from 'node:fs';
import { connectFour, pawns } from '@x/games';
import { expect, test } from 'vitest';
import { loadAgent } from '../agents/load-agent';
import { choosingSearch, searchTrialJob } from './search-choice';

const file = JSON.parse(
  readFileSync(new URL('../../../../apps/web/public/opponents/pawns.json', import.meta.url), 'utf8'),
);
const trainer = {
  settings: {},
  step: async () => ({ games: 50_000 }),
  model: () => ({}),
  state: () => ({ own: 1 }),
};

/** Trials in which one kind of rival wins every game, and the others lose them. */
function choosing(game, wins, state) {
  const trials = [];
  const run = async (_job, _file, items) => (
    trials.push(items),
    items.map(({ style, games }) => games * wins(style))
  );
  return { trials, ...choosingSearch({ game, run, seed: 1, state }, trainer) };
}

test('the style that wins its trials is stored, and they come as self-play doubles', async () => {
  for (const [game, wins, search] of [
    [pawns(), ({ kind }) => kind === 'tree', { kind: 'tree', margin: 1 }],
    [connectFour(), ({ margin }) => margin < 1, { kind: 'alpha-beta', margin: 0.6 }],
    [connectFour(), () => false, { kind: 'alpha-beta', margin: 1 }],
  ]) {
    const { trials, step, model } = choosing(game, wins);
    expect(model().search).toEqual({ kind: 'alpha-beta', margin: 1 });
    for (let number = 0; number < 64; number++) await step(number);
    expect(model().search).toEqual(search);
    expect(trials.length).toBeLessThanOrEqual(6);
  }
});

test('a run that is stopped holds the same trials', async () => {
  const whole = choosing(pawns(), () => true);
  const trials = [];
  for (let number = 0, state; number < 20; number++) {
    const part = choosing(pawns(), () => true, state);
    await Promise.all([whole.step(number), part.step(number)]);
    trials.push(...part.trials);
    state = part.state();
  }
  expect([trials.length > 1, trials]).toEqual([true, whole.trials]);
});

test('a trial repeats, and an agent plays by the style in its file', () => {
  const game = pawns();
  const trial = { style: { kind: 'tree', margin: 1 }, games: 4, seed: 1 };
  expect(searchTrialJob(game, file, trial)).toBe(searchTrialJob(game, file, trial));
  const analyse = (search) =>
    loadAgent(game, { ...file, model: { ...file.model, search } }, { nodes: 30_000 }).analyse(game.start());
  const usual = analyse(undefined);
  expect(analyse({ kind: 'alpha-beta', margin: 10 }).depth).toBeLessThan(usual.depth);
  expect(analyse(trial.style)).not.toEqual(usual);
  expect(() => analyse({ kind: 'guess', margin: 1 })).toThrow('"model.search.kind" is missing or wrong');
});
