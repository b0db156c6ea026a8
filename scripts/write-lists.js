// A game is one line of games.json, and a method one line of methods.json. This writes the code that follows from
// them. A page that only plays must not import a trainer, so one list in TypeScript could not serve every reader.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));
const camel = (name) => name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase()).replace(/^\d/, '_$&');
const module = (list, ...lines) =>
  [`// Written from ${list} by every npm command. Edit that, not this.`, ...lines.flat(), ''].join('\n');
const table = (declaration, names, valueOf) => [
  '',
  `export const ${declaration} = {`,
  ...names.map((name) => `  '${name}': ${valueOf(name)},`),
  '};',
];

const importPath = (folder) => ({
  import: { types: `./dist/${folder}/index.d.ts`, default: `./dist/${folder}/index.js` },
  require: { types: `./dist/${folder}/index.d.cts`, default: `./dist/${folder}/index.cjs` },
});

function gameLists() {
  const names = readJson('packages/games/games.json');
  const manifest = readJson('packages/games/package.json');
  const exports = Object.entries({
    ...manifest.exports,
    ...Object.fromEntries(names.map((name) => [`./${name}`, importPath(name)])),
  }).filter(([path]) => existsSync(join(root, 'packages/games/src', path)));
  return {
    'packages/games/package.json': `${JSON.stringify({ ...manifest, exports: Object.fromEntries(exports) }, null, 2)}\n`,
    'packages/games/src/lists/games.ts': module(
      'games.json',
      names.map((name) => `export * from '../${name}';`),
    ),
    'packages/games/src/lists/entries.ts': module(
      'games.json',
      "import type { GameEntry } from '../entry';",
      names.map((name) => `import { entry as ${camel(name)} } from '../${name}/entry';`),
      table('GAMES: Record<string, GameEntry>', names, camel),
    ),
  };
}

function methodLists() {
  const folders = readJson('packages/methods/methods.json');
  const names = Object.keys(folders);
  const loaderOf = (name) => `${camel(name)}Loader`;
  const fileOf = (name, wanted) =>
    `../${folders[name]}/${existsSync(join(root, 'packages/methods/src', folders[name], `${wanted}.ts`)) ? wanted : 'loader'}`;
  // In this very form a bundler sees which export is wanted, and drops the module's others.
  const onDemand = (name, wanted) => `(await import('${fileOf(name, wanted)}')).${loaderOf(name)}`;
  return {
    'packages/methods/src/lists/methods.ts': module(
      'methods.json',
      "import type { Method } from '../method/method';",
      names.map((name) => `import { ${camel(name)} } from '../${folders[name]}/method';`),
      table('METHODS: Record<string, Method>', names, camel),
    ),
    'packages/methods/src/lists/loaders.ts': module(
      'methods.json',
      "import type { Loader } from '../method/method';",
      names.map((name) => `import { ${loaderOf(name)} } from '${fileOf(name, 'general-loader')}';`),
      table('LOADERS: Record<string, Loader>', names, loaderOf),
    ),
    'packages/methods/src/lists/loaders-on-demand.ts': module(
      'methods.json',
      '// A bundler splits these imports off, so a page fetches only the loader that it needs.',
      "import type { Loader } from '../method/method';",
      table(
        'LOADERS_ON_DEMAND: Record<string, (isDuel: boolean) => Promise<Loader>>',
        names,
        (name) =>
          `async (isDuel) => (isDuel ? ${onDemand(name, 'loader')} : ${onDemand(name, 'general-loader')})`,
      ),
    ),
  };
}

/** For the help text, which must not wait for the packages to load. */
const commandLists = () => ({
  'apps/cli/src/lists/index.ts': module(
    'games.json and methods.json',
    `export const GAME_NAMES = ${JSON.stringify(readJson('packages/games/games.json'))};`,
    `export const METHOD_NAMES = ${JSON.stringify(Object.keys(readJson('packages/methods/methods.json')))};`,
  ),
});

/** Touches only the files that are out of date. */
export function writeLists() {
  for (const [name, text] of Object.entries({ ...gameLists(), ...methodLists(), ...commandLists() })) {
    const path = join(root, name);
    if (existsSync(path) && readFileSync(path, 'utf8') === text) continue;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}
