import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { examplePath, root } from './program';
import {
  bundledBy,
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
const tarballOf = (folder) => join(scratch, `x-${basename(folder)}-${manifestOf(folder).version}.tgz`);

/** A package and all below it. */
function closureOf(folder) {
  const { dependencies = {} } = manifestOf(folder);
  const below = PACKAGE_FOLDERS.filter((other) => manifestOf(other).name in dependencies);
  return [...new Set([folder, ...below.flatMap(closureOf)])];
}

const installAll = (project, folders) =>
  install(
    project,
    Object.fromEntries(folders.map((folder) => [manifestOf(folder).name, `file:${tarballOf(folder)}`])),
  );

/** Lays tarballs out as npm would, with the other libraries linked from the workspace, in a small part of its time. */
async function unpack(project, folders) {
  for (const folder of folders) {
    const { name, dependencies = {} } = manifestOf(folder);
    const home = join(project, 'node_modules', name);
    mkdirSync(join(home, 'node_modules'), { recursive: true });
    await run(home, 'tar', ['-xzf', tarballOf(folder), '--strip-components=1']);
    for (const library of Object.keys(dependencies).filter((other) => !other.startsWith('@x/'))) {
      mkdirSync(dirname(join(home, 'node_modules', library)), { recursive: true });
      symlinkSync(
        join(root, folder, 'node_modules', library),
        join(home, 'node_modules', library),
        'junction',
      );
    }
  }
}

beforeAll(() => run(root, 'npm', ['run', 'pack:packages', '--', scratch]));

test.each(PACKAGE_FOLDERS)('%s is well packed, and loads with only the packages below it', async (folder) => {
  const entries = entriesOf(folder);
  await expectWellPacked(
    tarballOf(folder),
    entries.map((entry) => entry.replace(/^[^/]+/, '.')),
  );
  const project = join(scratch, basename(folder));
  await unpack(project, closureOf(folder));
  const load = `for (const entry of ${JSON.stringify(entries)}) require('@x/' + entry), import('@x/' + entry);`;
  await run(project, process.execPath, ['--input-type=commonjs', '--eval', load]);
});

test.each([
  ['matches', `match({ game: 'othello', a: 'random', b: 'random', games: 4, workers: 2 })`],
  ['training', `train({ game: 'tic-tac-toe', steps: 1, tests: false, workers: 2 })`],
  [
    'experiments',
    `run({ experiment: { game: 'pawns', seeds: 2, testGames: 2, arms: [{ agent: 'random' }] }, workers: 2 })`,
  ],
])('%s runs on threads without the lab', async (name, call) => {
  const project = join(scratch, `${name}-alone`);
  await unpack(project, closureOf(join('packages', name)));
  writeFileSync(join(project, 'main.cjs'), `require('@x/${name}').${call}.then(() => console.log('done'));`);
  expect(await run(project, process.execPath, ['main.cjs'])).toBe('done\n');
});

test('each learner goes from rules to an agent as its README says, with no lab and no runner', async () => {
  const [project, learners] = [
    join(scratch, 'learners'),
    ['feature-td', 'forecast-td', 'mlp-de', 'cppn', 'ga'],
  ];
  await installAll(
    project,
    ['core', 'games', 'minimax', 'neat', ...learners].map((name) => join('packages', name)),
  );
  expect(existsSync(join(project, 'node_modules', 'ioredis'))).toBe(false);
  for (const name of ['kalah', 'pig']) cpSync(examplePath(name), join(project, `${name}.js`));
  for (const name of learners) {
    const [, code] = /From rules to an agent.*?```js\n(.*?)```/s.exec(
      readFileSync(join(root, 'packages', name, 'README.md'), 'utf8'),
    );
    expect(code.match(/^.+$/gm).length).toBeLessThanOrEqual(10);
    writeFileSync(join(project, 'main.js'), code);
    expect(await run(project, process.execPath, ['main.js'])).toBe('true\n');
  }
});

test('together they train the same agent from the command, ESM and CommonJS, have types, and bundle', async () => {
  const project = join(scratch, 'together');
  await installAll(project, closureOf(join('apps', 'cli')));
  await expectSameAgentFromEveryDoor(project, '@x');
  await expectStrictTypes(project, '@x');
  const parts = await bundledBy(project, `import { loadAgent } from '@x/lab/play'; window.load = loadAgent;`);
  expect(parts).toContain('minimax');
  expect(parts.filter((part) => /redis|bullmq|piscina|runner|observablehq/.test(part))).toEqual([]);
});

test('a dry run of a release gives every package the same new version, and a changelog', async () => {
  const copy = join(scratch, 'release');
  const manifests = ['.', ...PACKAGE_FOLDERS].map((folder) => join(folder, 'package.json'));
  for (const path of [...manifests, 'pnpm-workspace.yaml', '.changeset'])
    cpSync(join(root, path), join(copy, path), { recursive: true });
  // There may be no change waiting, so the dry run brings its own.
  writeFileSync(join(copy, '.changeset', 'dry-run.md'), `---\n'@x/neat': patch\n---\n\nA dry run.\n`);
  await run(copy, process.execPath, [join(root, 'scripts', 'version.js')]);
  const versions = new Set(['.', ...PACKAGE_FOLDERS].map((folder) => manifestOf(folder, copy).version));
  expect(versions.size).toBe(1);
  expect(versions).not.toContain(manifestOf('.').version);
  expect(readFileSync(join(copy, 'packages', 'neat', 'CHANGELOG.md'), 'utf8')).toContain('A dry run.');
  expect(readdirSync(join(copy, '.changeset'))).toEqual(['config.json']);
});
