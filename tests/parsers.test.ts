// Each parser gets good input with a few slips in it, which reaches far deeper than random bytes do.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { legalMoves, OVER, Random } from '@x/core';
import { readRecords, replay } from '@x/games/records';
import { GAMES as BUILT_IN } from '@x/games/internal';
import { loadAgent, loadAnyGame, loadGame, openAgent, train } from '@x/lab';
import { compile, createNeat, fromNeatPython, parseGenome } from '@x/neat';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { examplePath, root } from './program';
import { positionsOf } from './random-play';

const SLIPS = [...' \n\r\t/.,:=-"[]{}019xobrz\u00e9\ufeff', '', '99', '1e9', 'null', 'pass', '__proto__'];

const mistyped = (texts) =>
  fc
    .tuple(
      texts,
      fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.constantFrom(...SLIPS)), { minLength: 1, maxLength: 3 }),
    )
    .map(([text, slips]) =>
      slips.reduce(
        (now, [place, cut, slip]) => [...now].toSpliced(place % (now.length + 1), cut, slip).join(''),
        text,
      ),
    );

const pathsOf = (value) =>
  typeof value === 'object' && value !== null
    ? Object.keys(value)
        .slice(0, Array.isArray(value) ? 3 : 12)
        .flatMap((key) => [[key], ...pathsOf(value[key]).map((path) => [key, ...path])])
    : [];

const damaged = (json) =>
  fc
    .tuple(
      fc.constantFrom(...pathsOf(json)),
      fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.integer(), fc.nat(9), fc.constant(undefined)),
    )
    .map(([path, value]) => {
      const copy = structuredClone(json);
      path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = value;
      return copy;
    });

/** Some inputs must get through and some must not, or the check shows nothing. */
async function expectUsedOrRefused(inputs, use, numRuns = 400) {
  const outcomes = new Set();
  const attempt = async (input) => {
    try {
      await use(input);
      outcomes.add('used');
    } catch (error) {
      if (!['InputError', 'RulesError'].includes(error.name)) throw error;
      outcomes.add('refused');
    }
  };
  await fc.assert(fc.asyncProperty(inputs, attempt), { numRuns });
  expect(outcomes).toEqual(new Set(['used', 'refused']));
}

const GAMES = Object.keys(BUILT_IN).map((name) => (name === 'gomoku' ? 'gomoku:size=6' : name));

test.each([...GAMES, examplePath('kalah'), examplePath('kalah-boardgame')])(
  'positions of %s',
  async (spec) => {
    const game = await loadAnyGame(spec);
    const positions =
      'starts' in game
        ? fc.constantFrom(...game.starts().map((start) => start.format()))
        : positionsOf(game, 30);
    await expectUsedOrRefused(mistyped(positions), (text) => {
      const position = game.parse(text);
      expect(game.parse(position.format()).format()).toBe(position.format());
      if (position.turn() !== OVER) position.play(legalMoves(game, position)[0]);
    });
  },
);

test.each([
  ['othello', '1. f5 d6 2. c3\nf5f6'],
  ['othello', '[Event "x"]\n1. F5 {best} D6\n2. C3 *'],
  ['othello', `${'-'.repeat(27)}OX------XO${'-'.repeat(27)} X; a note`],
  ['othello', '{"players":["a","b"],"moves":["f5","d6"],"result":null}'],
  ['connect-four', 'ddc\n4 4 3'],
  ['gomoku:size=15', '0,0, 1,2\n-1,3'],
  ['gomoku:size=15', 'Piskvorky 15x15, 11:11, 0\r\n8,8,1\r\n9,10,20\r\n-1'],
])('records of %s such as %j', async (spec, sample) => {
  const game = await loadGame(spec);
  await expectUsedOrRefused(mistyped(fc.constant(sample)), (text) =>
    readRecords(game, new TextEncoder().encode(text)).map((record) => replay(game, record)),
  );
});

test('names of games and of agents', async () => {
  await expectUsedOrRefused(
    mistyped(fc.constantFrom('pawns:rows=4,cols=5', 'gomoku:size=9,rule=standard')),
    loadAnyGame,
  );
  const game = await loadGame('tic-tac-toe');
  const agents = fc.constantFrom('search:depth=2,errs=0.1', 'mcts:nodes=10', 'ga:genes=4,mode=defence');
  await expectUsedOrRefused(mistyped(agents), (spec) => openAgent(game, spec));
});

test('genomes', async () => {
  const neat = createNeat({ inputs: 2, outputs: 2, population: 10, addNode: 1 });
  for (let generation = 0; generation < 4; generation++)
    neat.tell(neat.ask().map(({ nodes }) => nodes.length));
  await expectUsedOrRefused(damaged(neat.best().candidate), (json) =>
    expect(compile(parseGenome(json)).activate([1, -1])).not.toContain(NaN),
  );
});

test("neat-python's exports", () => {
  const node = (id) => ({
    id,
    activation: { name: 'tanh' },
    aggregation: { name: 'sum' },
    bias: 0.5,
    response: 1,
  });
  const connections = [
    [-1, 1],
    [-2, 1],
    [1, 0],
  ].map(([from, to]) => ({ from, to, weight: 1, enabled: true }));
  const topology = { input_keys: [-1, -2], output_keys: [0] };
  const sample = {
    format_version: '1.0',
    network_type: 'feedforward',
    topology,
    nodes: [node(0), node(1)],
    connections,
  };
  return expectUsedOrRefused(damaged(sample), (json) =>
    expect(fromNeatPython(json).activate([1, -1]).every(Number.isFinite)).toBe(true),
  );
});

const stored = join(root, 'tests', 'checkpoints');
const runs = Object.entries(JSON.parse(readFileSync(join(stored, 'expected.json'), 'utf8')));

test.each(runs)('the agent and population files of %s', async (name, { game: spec, moves }) => {
  const game = await loadAnyGame(spec.endsWith('.js') ? join(stored, name, spec) : spec);
  const file = readdirSync(join(stored, name)).findLast((other) => other.endsWith('.json'));
  const json = JSON.parse(readFileSync(join(stored, name, file), 'utf8'));
  const position = game.parse(Object.keys(moves)[0]);
  await expectUsedOrRefused(
    damaged(json),
    (given) =>
      expect(legalMoves(game, position)).toContain(
        loadAgent(game, given, 'starts' in game ? {} : { depth: 1 }).move(position, new Random(1)),
      ),
    150,
  );
  if (!json.population) return;
  const carryOn = ({ population }) =>
    train({ game: spec, from: { ...json, population }, steps: 1, workers: 1, tests: false });
  await expectUsedOrRefused(damaged({ population: json.population }), carryOn, 100);
});
