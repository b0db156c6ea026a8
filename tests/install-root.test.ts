import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { root } from './program';
import {
  bundledBy,
  bundleOf,
  entriesOf,
  expectSameAgentFromEveryDoor,
  expectStrictTypes,
  expectWellPacked,
  install,
  manifestOf,
  PACKAGE_FOLDERS,
  run,
  scratchFolder,
} from './projects';

const scratch = scratchFolder();
const project = join(scratch, 'project');
const tarball = join(scratch, `evoplay-${manifestOf('.').version}.tgz`);

beforeAll(async () => {
  await run(root, 'npm', ['pack', '--pack-destination', scratch]);
  await install(project, { evoplay: `file:${tarball}` });
});

test('the root package declares what the packages need', () => {
  const needed = PACKAGE_FOLDERS.flatMap((folder) =>
    Object.entries(manifestOf(folder).dependencies ?? {}),
  ).filter(([name]) => !name.startsWith('@x/'));
  expect(manifestOf('.').dependencies).toEqual(Object.fromEntries(needed));
  expect(existsSync(join(project, 'node_modules', '@x'))).toBe(false);
});

test('the command, ESM and CommonJS train the same agent', () =>
  expectSameAgentFromEveryDoor(project, 'evoplay'));

test('the command writes the site of a game with imports', async () => {
  writeFileSync(
    join(project, 'own.ts'),
    `export { default } from ${JSON.stringify(join(root, 'examples', 'games', 'pig.js'))};`,
  );
  await run(project, process.execPath, [
    'node_modules/evoplay/dist/cli/main.js',
    'web',
    'own.ts',
    '--out',
    'site',
  ]);
  const [rules] = /game\/rules-\w+\.js/.exec(readFileSync(join(project, 'site', 'index.html'), 'utf8'));
  expect(readFileSync(join(project, 'site', rules), 'utf8')).toContain('banked');
});

test('strict TypeScript finds the types of every import path', () => expectStrictTypes(project, 'evoplay'));

test('publint and arethetypeswrong find nothing', () =>
  expectWellPacked(tarball, PACKAGE_FOLDERS.flatMap(entriesOf)));

test.each(['neat', 'ga', 'minimax', 'mlp-de', 'feature-td', 'games/othello'])(
  'a Vite build of %s holds no other package',
  async (entry) => {
    const parts = await bundledBy(project, `import * as all from 'evoplay/${entry}'; window.all = all;`);
    expect(
      parts.filter((part) => !['core', 'zod', 'js-base64', 'fastest-levenshtein'].includes(part)),
    ).toEqual([entry.split('/')[0]]);
  },
);

/** Search has a plain engine too, which is no mere twin: it is what plays rules that are written in JavaScript. */
const TWINS_AND_TRAINERS =
  /\b(Plain(Pupil|Policy|Layers)|plainTables|playPlainly|MlpTrainer|tupleTrainer|trainInPlace)\b|backpropSteps/;

test.each([
  ['loadAgent', 'lab/play', false],
  ['serveAgent', 'lab/play', false],
  ['networkAgent', 'mlp-de', false],
  ['tupleEvaluator', 'feature-td', false],
  ['trainNetwork', 'mlp-de/train', true],
])('a Vite build of %s holds twins and trainers only if it trains', async (name, entry, trains) => {
  const chunks = await bundleOf(project, `import { ${name} } from 'evoplay/${entry}'; window.use = ${name};`);
  const code = chunks
    .map((chunk) => chunk.code)
    .join()
    .replace(/\/\*[^]*?\*\/|\/\/.*/g, '');
  expect(TWINS_AND_TRAINERS.exec(code)?.[0]).toEqual(trains ? expect.any(String) : undefined);
});

test('what passes between the packages cannot be imported', async () => {
  for (const entry of ['core/internal', 'workbench/internal/node', 'training/worker']) {
    const load = run(project, process.execPath, ['--eval', `import('evoplay/${entry}')`]);
    await expect(load).rejects.toThrow('ERR_PACKAGE_PATH_NOT_EXPORTED');
  }
});

test('an install from git builds itself and trains', { timeout: 600_000 }, async () => {
  // A repository of the files as they stand, committed or not.
  const [repository, other] = [join(scratch, 'evoplay.git'), join(scratch, 'from-git')];
  await run(scratch, 'git', ['init', '--bare', repository]);
  const git = [
    '--git-dir',
    repository,
    '--work-tree',
    root,
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.com',
  ];
  await run(root, 'git', [...git, 'add', '--all']);
  await run(root, 'git', [...git, 'commit', '--quiet', '--no-gpg-sign', '--message', 'test']);
  await install(
    other,
    { evoplay: `git+${pathToFileURL(repository)}` },
    { TURBO_CACHE_DIR: join(root, '.turbo', 'cache') },
  );
  await expectSameAgentFromEveryDoor(other, 'evoplay');
});

const examples = [
  'README.md',
  ...PACKAGE_FOLDERS.map((folder) => join(folder, 'README.md')),
  ...readdirSync(join(root, 'docs')).map((name) => join('docs', name)),
]
  .filter((page) => page.endsWith('.md'))
  .flatMap((page) =>
    [...readFileSync(join(root, page), 'utf8').matchAll(/```js\n(import .*?)```/gs)].map(([, code]) => [
      page,
      code,
    ]),
  )
  .filter(([, code]) => code.includes('console.log'));

test.each(examples)('the example in %s runs, and prints what it says', async (_, code) => {
  cpSync(join(root, 'examples', 'games'), project, { recursive: true });
  writeFileSync(join(project, 'example.mjs'), code.replaceAll("'@x/", "'evoplay/"));
  const promised = [...code.matchAll(/console\.log.*; \/\/ (.*)/g)].map(([, output]) => output);
  expect(promised.length).toBeGreaterThan(0);
  const printed = await run(project, process.execPath, ['example.mjs']);
  expect(printed.trim().split('\n')).toEqual(expect.arrayContaining(promised));
});
