import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { legalMoves } from '@x/core';
import { loadCandidate, loadGame, loadOwnAgent, resume, run } from '@x/lab';
import { expect, test } from 'vitest';
import { root, temporaryFolder } from '../../../tests/program';

const stepped = [];
const method = ({ game, seed, settings: { tag } }) => ({
  step: () => stepped.push(tag) && 1,
  agent: () => ({
    move: (position) => legalMoves(game, position).at(seed % legalMoves(game, position).length),
  }),
  state: () => 0,
});
const armOf = (tag, more) => ({ name: tag, settings: { tag }, ...more });
const FIRST = {
  game: 'tic-tac-toe',
  method,
  seeds: 2,
  budget: { steps: 1 },
  testGames: 10,
  opponents: ['random', 'arm:*'],
  arms: [armOf('a'), armOf('b', { seeds: 1 })],
};
const here = (change, options) => run({ experiment: { ...FIRST, ...change }, workers: 1, ...options });
const timeless = ({ rows, finals, comparisons }) => [
  rows.map((row) => ({ ...row, seconds: 0 })),
  finals,
  comparisons,
];

test('seeds and arms are added without running the rest again, and the result is that of a whole run', async () => {
  const out = temporaryFolder();
  await here({}, { out, seed: 7 });
  stepped.length = 0;
  const more = { seeds: 3, arms: [armOf('new'), armOf('b'), armOf('a')] };
  const extended = await here(more, { extend: out });
  expect(stepped.sort()).toEqual(['a', 'b', 'b', 'new', 'new', 'new']);
  expect(timeless(extended)).toEqual(timeless(await here(more, { seed: 7 })));
  expect(readdirSync(join(out, 'agents'))).toEqual(
    ['1-a', '2-b', '3-new'].flatMap((arm) => [0, 1, 2].map((seed) => `${arm}-seed-${seed}.json`)),
  );
  expect(readFileSync(join(out, 'report.html'), 'utf8')).toContain('extended after 3 trials of 2 arms');
  expect(timeless(await resume({ folder: out, experiment: { ...FIRST, ...more }, workers: 1 }))).toEqual(
    timeless(extended),
  );
});

test("a module may gain code for its new arm, though the loader then renames the old arm's variables", async () => {
  const folder = temporaryFolder();
  const moduleOf = (name, more, arms) => {
    const text = `${more}
      const optimizer = ({ seed }) => {
        const step = [seed % 10];
        return { ask: () => [...step], tell() {}, best: () => ({ candidate: step[0] }), state: () => 0 };
      };
      export default { optimizer, fitness: (x) => x, seeds: 1, budget: { steps: 1 }, arms: ${arms} };`;
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  const out = join(folder, 'out');
  await run({ experiment: moduleOf('first.mjs', '', "[{ name: 'a' }]"), out, workers: 1 });
  const second = moduleOf(
    'second.mjs',
    'let step = 2, x = 3;',
    "[{ name: 'a' }, { name: 'b', settings: { step, x } }]",
  );
  expect((await run({ experiment: second, extend: out, workers: 1 })).finals).toHaveLength(2);
});

test('whatever would mix unlike trials is refused, and the run is left as it was', async () => {
  const out = temporaryFolder();
  await here({}, { out });
  const before = readFileSync(join(out, 'checkpoints', 'run.bin'));
  for (const [change, cause] of [
    [{ arms: [armOf('a')] }, /"b" is missing/],
    [{ seeds: 1 }, /"a" has 2 seeds/],
    [{ seed: 2 }, /it has the seed 1/],
    [{ budget: { steps: 2 } }, /"a" differs in `budget`/],
    [{ settings: { rate: 1 } }, /differs in `settings`/],
    [{ game: 'connect-four' }, /differs in `game`/],
    [{ opponents: ['mcts'] }, /differs in `opponents`/],
    [{ noise: 0.1 }, /differs in `noise`/],
    [{ method: (context) => method({ ...context, seed: 0 }) }, /differs in `method`/],
  ])
    await expect(here(change, { extend: out })).rejects.toThrow(cause);
  await expect(here({}, { extend: out, out })).rejects.toThrow(/not both/);
  await expect(here({}, { extend: temporaryFolder() })).rejects.toThrow(/no run to extend/);
  expect(readFileSync(join(out, 'checkpoints', 'run.bin'))).toEqual(before);
});

test("one's own method goes on seeing a user's game as the first release read it", async () => {
  const stored = join(root, 'tests', 'checkpoints', 'experiment', 'own-game');
  const { default: experiment } = await import(join(stored, 'experiment.js'));
  const folder = temporaryFolder();
  cpSync(join(stored, 'checkpoints'), join(folder, 'checkpoints'), { recursive: true });
  await resume({ folder, experiment, workers: 1 });
  const [old, fresh] = [0, 1].map((seed) =>
    JSON.parse(readFileSync(join(folder, 'agents', `1-arm-seed-${seed}.json`), 'utf8')),
  );
  expect([old.version, fresh.version]).toEqual([1, 2]);
  expect(old.model.json.state).not.toEqual(fresh.model.json.state);
});

test("a first release's run of own code resumes whole, gains its files, and can be extended", async () => {
  const stored = join(root, 'tests', 'checkpoints', 'experiment', 'own-code');
  const { default: experiment } = await import(join(stored, 'experiment.js'));
  const folder = temporaryFolder();
  cpSync(join(stored, 'checkpoints'), join(folder, 'checkpoints'), { recursive: true });
  const { rows, finals, warnings } = await resume({ folder, experiment, workers: 1 });
  const released = JSON.parse(readFileSync(join(stored, 'rows.json'), 'utf8'));
  expect(rows).toHaveLength(released.length);
  expect(rows).toEqual(expect.arrayContaining(released.filter(({ arm }) => arm !== 'lucky')));
  // It reported the 100 that the optimizer claimed. The candidate's real fitness is 4.
  expect(finals.at(-1)).toMatchObject({ arm: 'lucky', score: 4 });
  expect(warnings.join()).toMatch(/"own" is tested without its `testWith`.*search's own best score.*"lucky"/);
  expect(await loadCandidate(join(folder, 'candidates', '3-lucky-seed-0.json'))).toBe(4);
  const [own, ...others] = experiment.arms;
  const game = await loadGame(own.game);
  const agent = await loadOwnAgent(game, join(folder, 'agents', '1-own-seed-0.json'), own.method);
  expect(agent.move(game.start())).toBe(legalMoves(game, game.start())[4]);

  const more = { ...experiment, seeds: 3, arms: [{ ...own, testWith: undefined }, ...others] };
  expect((await run({ experiment: more, extend: folder, workers: 1 })).rows).toEqual(
    expect.arrayContaining(rows),
  );
});
