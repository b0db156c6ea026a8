// Installs and builds the workspace when it is out of date. Going through npx, pnpm and turbo costs
// seconds even when nothing changed, so file sizes and times decide whether to call them at all.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeLists } from './write-lists.js';

export const root = fileURLToPath(new URL('..', import.meta.url));

export const siteFolder = join(root, 'apps', 'web');

export const packageFolders = ['packages', 'apps'].flatMap((group) =>
  readdirSync(join(root, group))
    .map((name) => join(root, group, name))
    .filter((folder) => existsSync(join(folder, 'package.json'))),
);

export function pnpm(...args) {
  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const { status, error } = spawnSync('npx', ['--yes', packageManager, '--loglevel=warn', ...args], {
    cwd: root,
    // Standard output belongs to the program's results.
    stdio: ['ignore', 2, 2],
    shell: process.platform === 'win32',
    env: {
      ...process.env,
      npm_config_loglevel: 'warn',
      TURBO_TELEMETRY_DISABLED: '1',
      TURBO_NO_UPDATE_NOTIFIER: '1',
    },
  });
  if (status === 0) return;
  console.error(`Set-up failed at: pnpm ${args.join(' ')}${error ? ` (${error.message})` : ''}`);
  process.exit(1);
}

function fingerprint(paths) {
  const hash = createHash('sha256');
  for (const path of paths) {
    const stats = statSync(path, { throwIfNoEntry: false });
    hash.update(`${path} ${stats?.size} ${stats?.mtimeMs}\n`);
  }
  return hash.digest('hex');
}

function whenChanged(name, listPaths, update) {
  const stamp = join(root, 'node_modules', `.evoplay-${name}`);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint(listPaths())) return;
  update();
  writeFileSync(stamp, fingerprint(listPaths()));
}

const filesIn = (folder, kind = /(?<!\.test)\.[jt]s$/) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => kind.test(name))
    .map((name) => join(folder, name));

const manifests = () => [
  join(root, 'pnpm-lock.yaml'),
  ...[root, ...packageFolders].map((folder) => join(folder, 'package.json')),
];

const buildFiles = () => [
  ...manifests(),
  ...filesIn(join(root, 'scripts')),
  ...packageFolders.flatMap((folder) => [
    ...filesIn(join(folder, 'src')),
    join(folder, 'dist', 'index.js'),
    join(folder, 'dist', 'main.js'),
  ]),
];

export function setUp() {
  writeLists();
  whenChanged('installed', manifests, () =>
    pnpm('install', '--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false'),
  );
  whenChanged('built', buildFiles, () => pnpm('exec', 'turbo', 'run', 'build', '--output-logs=errors-only'));
}

const siteFiles = () => [
  ...buildFiles(),
  ...['src', 'public'].flatMap((folder) => filesIn(join(siteFolder, folder), /(?<!\.test)\.\w+$/)),
  ...['index.html', 'vite.config.js', 'dist/index.html'].map((name) => join(siteFolder, name)),
];

/** Comes after `setUp`. Only `evoplay web` needs the playground, so other commands do not wait for it. */
export function buildSite() {
  whenChanged('site', siteFiles, () => pnpm('exec', 'turbo', 'run', 'site', '--output-logs=errors-only'));
}

/** Everything that a tarball holds. */
export function buildAll() {
  setUp();
  buildSite();
  const typeFiles = () => [
    ...buildFiles(),
    ...packageFolders.map((folder) => join(folder, 'dist', 'index.d.ts')),
  ];
  whenChanged('types', typeFiles, () => pnpm('exec', 'turbo', 'run', 'types', '--output-logs=errors-only'));
}
