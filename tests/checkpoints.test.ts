import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '@x/core';
import { loadAgent, loadAnyGame, resume, train } from '@x/lab';
import { expect, test } from 'vitest';
import { root, temporaryFolder } from './program';

// Runs that were stopped halfway, some with a game of their own. They are never rewritten: a later release must open them.
const stored = join(root, 'tests', 'checkpoints');
const RUNS = JSON.parse(readFileSync(join(stored, 'expected.json'), 'utf8'));
const textOf = (...path) => readFileSync(join(...path), 'utf8');

function copyOf(name) {
  const folder = temporaryFolder();
  cpSync(join(stored, name, 'checkpoints'), join(folder, 'checkpoints'), { recursive: true });
  if (existsSync(join(stored, name, 'game.js')))
    cpSync(join(stored, name, 'game.js'), join(folder, 'game.js'));
  return folder;
}

test('every released method has a stored run, and every stored run is checked', () => {
  const methods = Object.keys(RUNS).map((name) => JSON.parse(textOf(stored, name, 'agent.json')).method);
  expect(methods).toEqual(
    expect.arrayContaining(['feature-td', 'mlp-de', 'neat', 'cppn', 'hyperneat', 'ga']),
  );
  expect(readdirSync(stored).sort()).toEqual([...Object.keys(RUNS), 'experiment', 'expected.json'].sort());
});

test.each(Object.entries(RUNS))('the run %s opens whole, and carries on', async (name, { steps }) => {
  const folder = copyOf(name);
  await resume({ folder, workers: 1, signal: AbortSignal.abort() });
  for (const file of readdirSync(join(stored, name)).filter((other) => other.endsWith('.json')))
    expect(JSON.parse(textOf(folder, file))).toMatchObject(JSON.parse(textOf(stored, name, file)));
  expect(await resume({ folder, workers: 1 })).toMatchObject({ steps, stopped: 'budget' });
});

test.each(Object.entries(RUNS))(
  'the files of %s play as they did, and start a new run',
  async (name, { game: named, moves }) => {
    const spec = named.endsWith('.js') ? join(stored, name, named) : named;
    const game = await loadAnyGame(spec);
    const [agentPath, populationPath] = ['agent.json', 'population.json'].map((file) =>
      join(stored, name, file),
    );
    const agent = loadAgent(game, textOf(agentPath), 'starts' in game ? {} : { depth: 1 });
    for (const [text, move] of Object.entries(moves)) {
      const position = game.parse(text);
      expect(position.moveName(agent.move(position, new Random(1)))).toBe(move);
    }
    const from = existsSync(populationPath) ? populationPath : agentPath;
    const { agent: next } = await train({ game: spec, from, steps: 1, workers: 1, tests: false });
    const { steps, earlierSteps } = JSON.parse(textOf(agentPath));
    expect(next.earlierSteps).toBe(steps + earlierSteps);
  },
);

test('a stored experiment keeps its finished trials, and runs the rest', async () => {
  const { rows } = await resume({ folder: copyOf('experiment'), workers: 1 });
  const kept = JSON.parse(textOf(stored, 'experiment', 'rows.json'));
  expect(rows).toEqual(expect.arrayContaining(kept));
  expect(rows.length).toBeGreaterThan(kept.length);
});

// Digests of the settings and model that the first release ends with: on resuming, and in three steps from its files.
test.each([
  ['neat', '46d464f2b1c7', 'bda91bdc8609'],
  ['cppn', 'c22eae689dad', 'cff6a91bcabf'],
  ['cppn-solo', '8ba26939c144', '3629bf3faa3a'],
  ['hyperneat', '02a6e9735986', '380a67dc4b8d'],
  ['back-propagation', 'def4b211bc75', 'def4b211bc75'],
  ['differential-evolution', '567dedc05b2e', '567dedc05b2e'],
])('the run %s goes on by the recipe that it began with', async (name, ...digests) => {
  const from = ['population.json', 'agent.json'].map((file) => join(stored, name, file)).find(existsSync);
  const results = [
    await resume({ folder: copyOf(name), workers: 1 }),
    await train({ game: RUNS[name].game, from, steps: 3, workers: 1, tests: false }),
  ];
  const texts = results.map(({ agent }) => JSON.stringify([agent.settings, agent.model]));
  expect(texts.map((text) => createHash('sha1').update(text).digest('hex').slice(0, 12))).toEqual(digests);
});
