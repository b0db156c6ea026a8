import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadAgent, loadAnyGame, readWeights, withWeights } from '@x/lab';
import { expect, test } from 'vitest';
import { root } from '../../../../tests/program';

const stored = join(root, 'tests', 'checkpoints');
const RUNS = Object.entries(JSON.parse(readFileSync(join(stored, 'expected.json'), 'utf8')));
const fileOf = (name) => JSON.parse(readFileSync(join(stored, name, 'agent.json'), 'utf8'));

test.each(RUNS)(
  'the weights of %s go out as numbers, and come back as the same agent or as another',
  async (name, { game: spec }) => {
    const game = await loadAnyGame(spec.endsWith('.js') ? join(stored, name, spec) : spec);
    const file = fileOf(name);
    const weights = readWeights(game, JSON.stringify(file));
    expect(weights.some((weight) => weight !== 0)).toBe(true);
    expect(withWeights(game, file, weights)).toEqual(file);
    const opposite = weights.map((weight) => 0 - weight);
    const changed = JSON.stringify(withWeights(game, file, opposite));
    expect(readWeights(game, changed)).toEqual(opposite);
    expect(loadAgent(game, changed).move).toBeTypeOf('function');
    expect(file).toEqual(fileOf(name));
  },
);

test('weights that do not fit are refused, and those past the range of a table are held to it', async () => {
  const [game, file] = [await loadAnyGame(new Map(RUNS).get('tuples').game), fileOf('tuples')];
  const weights = readWeights(game, file);
  expect(() => withWeights(game, file, [1])).toThrow(
    `the agent has ${weights.length} weights, but the list has 1`,
  );
  expect(() => withWeights(game, file, weights.with(3, NaN))).toThrow(/weight 3 is NaN/);
  expect(readWeights(game, withWeights(game, file, weights.with(0, -1000)))[0]).toBe(-64);
  expect(() => readWeights({ ...game, name: 'other' }, file)).toThrow(/trained for/);
});
