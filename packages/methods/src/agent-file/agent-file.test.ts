import { Random } from '@x/core';
import { defineGame, diceOverflow, ticTacToe } from '@x/games';
import { train } from '@x/lab';
import { loadAgent } from '@x/lab/play';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import kalah from '../../../../examples/games/kalah.js';
import { pack, unpackInto } from './packed-numbers';

const game = diceOverflow({ size: 3 });
let files;
beforeAll(async () => {
  const recipes = [
    { settings: { maxWeights: 2000 } },
    { settings: { features: 'general' } },
    { method: 'mlp-de', settings: { hidden: 4 } },
  ];
  files = await Promise.all(
    recipes.map(async (recipe) => (await train({ game, steps: 2, tests: false, ...recipe })).agent),
  );
});

test('packed numbers come back bit for bit', () => {
  fc.assert(
    fc.property(fc.oneof(fc.int16Array({ minLength: 1 }), fc.float32Array({ minLength: 1 })), (numbers) => {
      expect(unpackInto(new numbers.constructor(numbers.length), pack(numbers))).toEqual(numbers);
      expect(() => unpackInto(new numbers.constructor(numbers.length + 1), pack(numbers))).toThrow('damaged');
    }),
  );
});

test('a file opens as an editor may save it, and takes a budget', () => {
  for (const file of files) {
    const text = `\uFEFF${JSON.stringify(file, null, 2).replaceAll('\n', '\r\n')}\r\n`;
    for (const budget of [{}, { depth: 2 }, { level: 3 }, { ms: 1 }])
      expect(loadAgent(game, text, budget).move(game.start(), new Random(1))).toBe(0);
  }
});

test('a truncated, foreign, newer, damaged or wrong-game file is refused with the cause', () => {
  const [file] = files;
  const open =
    (changed, rules = game) =>
    () =>
      loadAgent(rules, changed);
  expect(open(JSON.stringify(file).slice(0, 300))).toThrow('truncated');
  expect(open('{"name":"a package"}')).toThrow('not an agent file');
  expect(open({ ...file, version: 4 })).toThrow('upgrade');
  expect(open({ ...file, method: 'other' })).toThrow('unknown method');
  expect(open({ ...file, model: {} })).toThrow('model.layout');
  expect(
    open({ ...file, model: { ...file.model, weights: `${file.model.weights.slice(0, -8)}AAAAAAAA` } }),
  ).toThrow('damaged');
  expect(open(file, diceOverflow())).toThrow(
    'trained for "dice-overflow:size=3", not for "dice-overflow:size=5"',
  );
  expect(open(file, ticTacToe())).toThrow('not for "tic-tac-toe"');
});

test("a user's changed rules are noticed", async () => {
  const { agent } = await train({ game: kalah, steps: 1, tests: false });
  const changed = {
    ...kalah,
    start: () => ({ ...kalah.start(), pits: kalah.start().pits.map((seeds) => seeds && 3) }),
  };
  expect(() => loadAgent(defineGame(changed), agent)).toThrow('other rules');
});

test('a file with any one field replaced either plays or is refused as bad input', () => {
  const pathsOf = (value) =>
    typeof value === 'object'
      ? Object.keys(value)
          .slice(0, 12)
          .flatMap((key) => [[key], ...pathsOf(value[key]).map((path) => [key, ...path])])
      : [];
  const damages = fc
    .constantFrom(...files)
    .chain((file) =>
      fc.tuple(
        fc.constant(file),
        fc.constantFrom(...pathsOf(file)),
        fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.integer()),
      ),
    );
  fc.assert(
    fc.property(damages, ([file, path, value]) => {
      const damaged = structuredClone(file);
      path.slice(0, -1).reduce((part, key) => part[key], damaged)[path.at(-1)] = value;
      try {
        loadAgent(game, damaged, { depth: 2 }).analyse(game.start());
      } catch (error) {
        expect(error.name).toBe('InputError');
      }
    }),
    { numRuns: 600 },
  );
});
