// Installs and builds the workspace when it is out of date.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { filesIn, whenChanged } from './up-to-date.js';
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

const stampOf = (name) => join(root, 'node_modules', `.evoplay-${name}`);
const turbo = (task) => pnpm('exec', 'turbo', 'run', task, '--output-logs=errors-only');
const inRoot = (...names) => names.map((name) => join(root, name));

const manifests = [
  ...inRoot('pnpm-lock.yaml', 'pnpm-workspace.yaml'),
  ...[root, ...packageFolders].map((folder) => join(folder, 'package.json')),
];
const settings = readdirSync(root).filter((name) => /^(turbo|tsconfig.*)\.json$/.test(name));
const sources = [...manifests, ...inRoot('packages', 'apps', 'scripts', ...settings)];

const builtIn = (folders, kind) => () =>
  folders.flatMap((folder) => filesIn(join(folder, 'dist'))).filter((file) => kind.test(file));

const install = (filter) =>
  pnpm(
    'install',
    `--filter=${filter}`,
    '--frozen-lockfile',
    '--prod=false',
    '--config.confirmModulesPurge=false',
  );

export function setUp() {
  writeLists();
  whenChanged(stampOf('installed'), { sources: manifests }, () => install('!peers'));
  const libraries = packageFolders.filter((folder) => folder !== siteFolder);
  whenChanged(stampOf('built'), { sources, outputs: builtIn(libraries, /js$/) }, () => {
    turbo('build');
    execFileSync(process.execPath, inRoot('scripts/write-tables.js'), { stdio: ['ignore', 2, 2] });
  });
}

/** What the benchmarks race against. */
export function installPeers() {
  setUp();
  const outputs = () => inRoot('bench/peers/node_modules/otus/package.json');
  whenChanged(stampOf('peers'), { sources: manifests, outputs }, () => install('peers'));
}

/** Comes after `setUp`. Only `evoplay web` needs the playground, so other commands do not wait for it. */
export function buildSite() {
  const files = { sources: [...sources, ...inRoot('examples')], outputs: builtIn([siteFolder], /./) };
  whenChanged(stampOf('site'), files, () => turbo('site'));
}

/** Everything that a tarball holds. */
export function buildAll() {
  setUp();
  buildSite();
  whenChanged(stampOf('types'), { sources, outputs: builtIn(packageFolders, /ts$/) }, () =>
    turbo('declarations'),
  );
}
