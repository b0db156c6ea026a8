import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { publint } from 'publint';
import { afterAll, expect } from 'vitest';
import { root } from './program';

export const PACKAGE_FOLDERS = ['packages', 'apps'].flatMap((group) =>
  readdirSync(join(root, group)).map((name) => join(group, name)),
);
export const manifestOf = (folder, from = root) =>
  JSON.parse(readFileSync(join(from, folder, 'package.json'), 'utf8'));

/** The public import paths of a package, as in `games` and `games/othello`. */
export function entriesOf(folder) {
  const { name, exports } = manifestOf(folder);
  return typeof exports === 'object'
    ? Object.keys(exports)
        .filter((path) => !path.includes('/internal'))
        .map((path) => name.slice('@x/'.length) + path.slice(1))
    : [];
}

export const run = (cwd, command, args, env) =>
  promisify(execFile)(command, args, { cwd, env: { ...process.env, ...env }, maxBuffer: 2 ** 26 }).then(
    ({ stdout }) => stdout,
    ({ message, stdout }) => Promise.reject(new Error(`${message}\n${stdout}`)),
  );

/** A folder outside the checkout, which lasts as long as the test file. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'evoplay-install-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Makes a project with these dependencies. Any request for `@x` goes to a local server, and fails the test. */
export async function install(project, dependencies, env) {
  const requests = [];
  const registry = createServer(({ url }, response) => (requests.push(url), response.writeHead(404).end()));
  await once(registry.listen(0, '127.0.0.1'), 'listening');
  mkdirSync(project, { recursive: true });
  writeFileSync(
    join(project, 'package.json'),
    JSON.stringify({ private: true, type: 'module', dependencies }),
  );
  const flags = [
    '--no-audit',
    '--no-fund',
    '--prefer-offline',
    '--loglevel=error',
    `--@x:registry=http://127.0.0.1:${registry.address().port}`,
  ];
  await run(project, 'npm', ['install', ...flags], env).finally(() => registry.close());
  expect(requests).toEqual([]);
}

/** The main job, on threads and WebAssembly. `scope` is `evoplay` or `@x`. */
export async function expectSameAgentFromEveryDoor(project, scope) {
  const body = `train({ game: 'dice-overflow', steps: 3, workers: 2, tests: false, out: process.argv[2] });`;
  writeFileSync(join(project, 'main.mjs'), `import { train } from '${scope}/lab'; await ${body}`);
  writeFileSync(join(project, 'main.cjs'), `const { train } = require('${scope}/lab'); ${body}`);
  // Earlier releases of Node 20 cannot require an ES module.
  const strictly = process.features.require_module ? ['--no-experimental-require-module'] : [];
  await run(project, process.execPath, ['main.mjs', 'esm']);
  await run(project, process.execPath, [...strictly, 'main.cjs', 'cjs']);
  await run(
    project,
    'npx',
    '--no evoplay train dice-overflow --steps 3 --workers 2 --no-tests --out cli'.split(' '),
  );
  const agents = ['esm', 'cjs', 'cli'].map((folder) =>
    readFileSync(join(project, folder, 'agent.json'), 'utf8'),
  );
  expect([new Set(agents).size, JSON.parse(agents[0]).steps]).toEqual([1, 3]);
  expect(readFileSync(join(project, 'cjs', 'report.html'), 'utf8')).toContain('<svg');
}

export async function expectStrictTypes(project, scope) {
  const everyEntry = PACKAGE_FOLDERS.flatMap(entriesOf).map(
    (entry, index) => `export * as entry${index} from '${scope}/${entry}';`,
  );
  const source = `${everyEntry.join('\n')}
    import { othello } from '${scope}/games/othello';
    import { train } from '${scope}/lab';
    import { searchAgent } from '${scope}/minimax';
    export const depth: number = searchAgent(othello()).analyse(othello().start()).depth;
    // @ts-expect-error A game is required.
    void train({});`;
  for (const name of ['check.mts', 'check.cts']) writeFileSync(join(project, name), source);
  const tsc = join(root, 'node_modules', 'typescript', 'bin', 'tsc');
  const flags = ['--noEmit', '--strict', '--module', 'nodenext', 'check.mts', 'check.cts'];
  expect(await run(project, process.execPath, [tsc, ...flags])).toBe('');
}

/** The chunks of a Vite build of this page. */
export async function bundleOf(project, source) {
  const { build } = await import('vite');
  const input = join(project, 'page.js');
  writeFileSync(input, source);
  const { output } = await build({
    root: project,
    configFile: false,
    logLevel: 'error',
    build: { write: false, minify: false, rolldownOptions: { input } },
  });
  return output;
}

/** The packages, and the folders of evoplay, whose code a Vite build of this page keeps. */
export async function bundledBy(project, source) {
  const kept = (await bundleOf(project, source)).flatMap(({ modules = {} }) =>
    Object.keys(modules).filter((id) => modules[id].renderedLength > 0),
  );
  return [
    ...new Set(kept.flatMap((id) => /.*node_modules\/(?:evoplay\/dist\/|@x\/)?([^/]+)/.exec(id)?.[1] ?? [])),
  ].sort();
}

export async function expectWellPacked(tarball, entrypoints = []) {
  const bytes = new Uint8Array(readFileSync(tarball));
  expect((await publint({ pack: { tarball: bytes.buffer }, level: 'warning' })).messages).toEqual([]);
  if (entrypoints.length === 0) return;
  const analysis = await checkPackage(createPackageFromTarballData(bytes), { entrypoints });
  expect(analysis.types).toEqual({ kind: 'included' });
  expect(Object.keys(analysis.entrypoints)).toHaveLength(entrypoints.length);
  // The resolution of Node 10 has no `exports`.
  expect(analysis.problems.filter(({ resolutionKind }) => resolutionKind !== 'node10')).toEqual([]);
}
