import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { playMatch } from '@x/arena';
import { legalMoves, OVER, randomAgent } from '@x/core';
import { check, gomoku, othello } from '@x/games';
import { loadAgent, train } from '@x/lab';
import { inPlaceRunner } from '@x/runner';
import { TrainingLoop } from '@x/training/internal';
import { builtInGame } from '@x/workbench/internal';
import { decode } from 'fast-png';
import { beforeAll, describe, expect, test } from 'vitest';
import { examplePath, temporaryFolder } from '../../../../tests/program';
import { explainNetworks } from './explain';
import { poolSources } from './library';

const TARGET = 'check:size=12,moves=12,reach=3';
const TINY = { population: 6, opponents: 2 };
const METHODS = ['neat', 'cppn', 'hyperneat'];
const TEST = { games: 300, seed: 777 };
const viaJson = (value) => JSON.parse(JSON.stringify(value));
const quietly = (options) => train({ tests: false, workers: 1, ...options });

const start = (spec, recipe, state) =>
  TrainingLoop.start(
    builtInGame(spec),
    inPlaceRunner(),
    { method: 'cppn', settings: {}, seed: 1, ...recipe },
    state,
  );

async function advance(loop, steps) {
  while (loop.steps < steps && !(await loop.step()));
  return loop;
}

const populationAfter = async (spec, recipe, steps) =>
  viaJson((await advance(await start(spec, recipe), steps)).populationFile());

describe.each(METHODS)('%s', (method) => {
  test("moves along a chain of games, users' too, and keeps each in its library", async () => {
    const games = [
      'check',
      'gomoku:size=6',
      'pawns:rows=4,cols=5',
      'dice-overflow:size=3',
      examplePath('kalah'),
      'connect-four',
    ];
    const folder = temporaryFolder();
    let from;
    for (const [index, game] of games.entries()) {
      const out = join(folder, String(index));
      await quietly({
        game,
        method,
        from,
        out,
        steps: 1,
        settings: { population: 4, opponents: 1, trial: 1 },
      });
      from = join(out, 'population.json');
    }
    const { members, library, trial } = JSON.parse(readFileSync(from, 'utf8')).population;
    expect(library.map(({ game }) => game.split(':')[0])).toEqual([
      'check',
      'gomoku',
      'pawns',
      'dice-overflow',
      'kalah',
    ]);
    expect([members.length, trial.length]).toEqual([4, 5]);
  });

  test.each([0, 3])('resumes exactly with %i blueprints, before its trial or after', async (blueprints) => {
    const sources = await Promise.all(
      ['check', 'tic-tac-toe'].map((game) => populationAfter(game, { method, settings: TINY }, 2)),
    );
    const recipe = { method, from: poolSources(sources), settings: { blueprints, trial: 1 } };
    const whole = await populationAfter('gomoku:size=5', recipe, 4);
    for (const pause of [0, 2]) {
      const state = structuredClone((await advance(await start('gomoku:size=5', recipe), pause)).state());
      const resumed = await advance(await start('gomoku:size=5', recipe, state), 4);
      expect(JSON.stringify(resumed.populationFile())).toBe(JSON.stringify(whole));
    }
  });
});

test('two threads give the same bytes as one, and another seed does not', async () => {
  const model = async (options) =>
    JSON.stringify(
      (await quietly({ game: 'othello', method: 'hyperneat', settings: TINY, steps: 3, ...options })).agent
        .model,
    );
  const one = await model();
  expect([await model({ workers: 2 }), await model({ seed: 2 })].map((other) => other === one)).toEqual([
    true,
    false,
  ]);
});

describe('coevolution', () => {
  test('teaches patterns Gomoku with no search, which they play on a larger board, and with a search', async () => {
    const loop = await advance(await start('gomoku:size=9', { settings: { population: 50 } }), 1);
    const first = loop.agentFile();
    const last = (await advance(loop, 30)).agentFile();
    const large = gomoku({ size: 15 });
    const firstEmpty = { move: (position) => legalMoves(large, position)[0] };
    for (const opponent of [loadAgent(large, first), firstEmpty])
      expect(playMatch(large, loadAgent(large, last), opponent, TEST).interval[0]).toBeGreaterThan(0.6);

    const small = gomoku({ size: 5 });
    const position = small.parse('...../xxxx./...../o.o.o/....o x');
    expect(position.moveName(loadAgent(small, first, { depth: 1 }).move(position))).toBe('e2');
    expect(() => loadAgent(small, first, { dept: 1 })).toThrow('Did you mean "depth"');
    expect(() => loadAgent(othello(), last)).toThrow('trained for "gomoku');
  });

  test.each(['neat', 'hyperneat'])('teaches %s to beat the best of its first generation', async (method) => {
    const spec = 'connect-four:rows=5,cols=5';
    const loop = await advance(await start(spec, { method, settings: { population: 30 } }), 1);
    const first = loop.agentFile();
    const game = builtInGame(spec);
    const [before, after] = [first, (await advance(loop, 40)).agentFile()].map((file) =>
      loadAgent(game, file, { depth: 1 }),
    );
    expect(playMatch(game, after, before, { ...TEST, games: 2000 }).interval[0]).toBeGreaterThan(0.5);
    expect(playMatch(game, after, randomAgent(game), TEST).interval[0]).toBeGreaterThan(0.7);
  });
});

describe('the check game', () => {
  let solved;
  beforeAll(async () => {
    solved = await populationAfter('check', {}, 1000);
  });

  test('ends with an agent file that plays every start perfectly', () => {
    const game = check();
    const agent = loadAgent(game, solved);
    for (const position of game.starts()) {
      while (position.turn() !== OVER) position.play(agent.move(position));
      expect(position.score()).toBe(1);
    }
    expect(() => loadAgent(game, solved, { depth: 2 })).toThrow('takes no budget');
  });

  test('a whole population moves to the larger board as it is, or only its best', async () => {
    const weights = ({ population }) =>
      population.members.map(({ genome }) =>
        genome.connections
          .map(({ weight }) => weight)
          .sort()
          .join(),
      );
    const shared = async (recipe) =>
      weights(await populationAfter(TARGET, recipe, 1)).filter((text) => weights(solved).includes(text));
    expect((await shared({ from: solved })).sort()).toEqual(weights(solved).sort());
    expect(new Set(await shared({ from: solved, settings: { keep: 1 } })).size).toBeLessThan(5);
    const bare = await advance(await start('check', { from: { ...solved, population: undefined } }), 5);
    expect([bare.steps, (await bare.test()).score]).toEqual([1, 1]);
  });

  test('a trial chooses the better source, wherever it is in the list', async () => {
    const poor = await populationAfter('check:size=3,moves=1', { settings: { activations: 'sigmoid' } }, 1);
    for (const sources of [
      [solved, poor],
      [poor, solved],
    ]) {
      const { population } = await populationAfter(
        TARGET,
        { from: poolSources(sources), settings: { trial: 2 } },
        1,
      );
      const [good, bad] = [solved, poor].map((source) => population.trial[sources.indexOf(source)].score);
      expect(good).toBeGreaterThan(bad);
      expect(population.members[0].fitness).toBeGreaterThanOrEqual(good);
    }
  });

  test('its report shows 100 patterns, the species and the best network', () => {
    const [gallery, species, best] = explainNetworks(check(), solved);
    const bytesOf = ({ source }) => Buffer.from(source.split(',')[1], 'base64');
    expect(decode(bytesOf(gallery.figures[0]))).toMatchObject({ width: 10 * 52 - 3, height: 10 * 52 - 3 });
    expect(species.table.slice(1).reduce((sum, row) => sum + row[1], 0)).toBe(200);
    expect(String(bytesOf(best.figures[1]))).toMatch(/^<svg.*>bias</);
  });

  const withGenome = (file, change) => ({
    ...file,
    model: { ...file.model, genome: { ...file.model.genome, ...change } },
  });
  test.each([
    [(file) => ({ from: file, method: 'neat' }), 'move to any game with --method cppn'],
    [(file) => ({ from: { ...file, method: 'mlp-de' } }), 'cppn cannot carry on from an agent of "mlp-de"'],
    [(file) => ({ from: withGenome(file, { nodes: [] }) }), 'the agent file is damaged'],
    [(file) => ({ from: withGenome(file, { recurrent: true }) }), 'cannot move: a recurrent network'],
    [
      (file) => ({ from: { ...file, population: { ...file.population, library: 3 } } }),
      '"population.library" is missing',
    ],
    [
      (file) => ({
        from: {
          ...file,
          population: { ...file.population, members: Array(3000).fill(file.population.members[0]) },
        },
      }),
      '"population.members"',
    ],
    [() => ({ settings: { activations: 'gaussian,sine' } }), 'Did you mean "sin"'],
    [() => ({ settings: { population: 1 } }), 'population must be auto, or a whole number from 2 to 2000'],
    [() => ({ method: 'neat', settings: { radius: 2 } }), 'radius does not apply'],
  ])('mistake %# is refused', async (recipe, message) => {
    await expect(start(TARGET, recipe(solved))).rejects.toThrow(message);
  });
});
