import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { root } from './program';

const project = mkdtempSync(join(tmpdir(), 'evoplay-install-'));
const run = (command, args, cwd = project) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
const manifestOf = (folder) => JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
const folders = ['packages', 'apps'].flatMap((group) =>
  readdirSync(join(root, group)).map((name) => join(group, name)),
);

beforeAll(() => {
  run('npm', ['pack', '--pack-destination', project], root);
  writeFileSync(join(project, 'package.json'), '{"private":true}');
  run('npm', [
    'install',
    '--no-audit',
    '--no-fund',
    '--prefer-offline',
    `./${readdirSync(project).find((name) => name.endsWith('.tgz'))}`,
  ]);
});
afterAll(() => rmSync(project, { recursive: true, force: true }));

test('the root package declares what the packages need, and asks for nothing of @x', () => {
  const needed = folders
    .flatMap((folder) => Object.entries(manifestOf(folder).dependencies ?? {}))
    .filter(([name]) => !name.startsWith('@x/'));
  expect(manifestOf('.').dependencies).toEqual(Object.fromEntries(needed));
  expect(existsSync(join(project, 'node_modules', '@x'))).toBe(false);
});

test('the command, ESM and CommonJS train the same agent on threads', () => {
  const body = `train({ game: 'dice-overflow', method: 'mlp-de', steps: 3, workers: 2, out: process.argv[2] });`;
  writeFileSync(join(project, 'main.mjs'), `import { train } from 'evoplay/lab'; await ${body}`);
  writeFileSync(join(project, 'main.cjs'), `const { train } = require('evoplay/lab'); ${body}`);
  run(process.execPath, ['main.mjs', 'esm']);
  // Earlier releases of Node 20 cannot require an ES module.
  run(process.execPath, [
    ...(process.features.require_module ? ['--no-experimental-require-module'] : []),
    'main.cjs',
    'cjs',
  ]);
  run('npx', [
    '--no',
    'evoplay',
    ...'train dice-overflow --method mlp-de --steps 3 --workers 2 --out cli'.split(' '),
  ]);
  const agents = ['esm', 'cjs', 'cli'].map((folder) =>
    readFileSync(join(project, folder, 'agent.json'), 'utf8'),
  );
  expect([new Set(agents).size, JSON.parse(agents[0]).steps]).toEqual([1, 3]);
  expect(readFileSync(join(project, 'cjs', 'report.html'), 'utf8')).toContain('<svg');
});

test('strict TypeScript finds the types', () => {
  const source = `import { othello } from 'evoplay/games/othello';
    import { train } from 'evoplay/lab';
    import { searchAgent } from 'evoplay/minimax';
    export const depth: number = searchAgent(othello()).analyse(othello().start()).depth;
    // @ts-expect-error A game is required.
    void train({});`;
  for (const name of ['check.mts', 'check.cts']) writeFileSync(join(project, name), source);
  const tsc = join(root, 'node_modules', 'typescript', 'bin', 'tsc');
  expect(
    run(process.execPath, [tsc, '--noEmit', '--strict', '--module', 'nodenext', 'check.mts', 'check.cts']),
  ).toBe('');
});

const pages = [
  'README.md',
  ...folders.map((folder) => join(folder, 'README.md')),
  ...readdirSync(join(root, 'docs')).map((name) => join('docs', name)),
];
const examples = pages
  .filter((page) => page.endsWith('.md'))
  .flatMap((page) =>
    [...readFileSync(join(root, page), 'utf8').matchAll(/```js\n(import .*?)```/gs)].map(([, code]) => [
      page,
      code,
    ]),
  )
  .filter(([, code]) => code.includes('console.log'));

test.each(examples)('the example in %s runs, and prints what it says', (_, code) => {
  cpSync(join(root, 'examples', 'games'), project, { recursive: true });
  writeFileSync(join(project, 'example.mjs'), code.replaceAll("'@x/", "'evoplay/"));
  writeFileSync(join(project, 'package.json'), '{"private":true,"type":"module"}');
  const promised = [...code.matchAll(/console\.log.*; \/\/ (.*)/g)].map(([, output]) => output);
  expect(promised.length).toBeGreaterThan(0);
  expect(run(process.execPath, ['example.mjs']).trim().split('\n')).toEqual(expect.arrayContaining(promised));
});
