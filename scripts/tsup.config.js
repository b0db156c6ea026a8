// One build for every package: its entries are the paths that its package.json offers.
import { existsSync, readFileSync } from 'node:fs';
import { posix, relative, resolve } from 'node:path';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const typesOnly = process.env.npm_lifecycle_event === 'types';
const entries = manifest.bin
  ? ['main']
  : Object.keys(manifest.exports).map((path) => posix.join(path, 'index'));
const threadEntries = typesOnly ? [] : ['worker/index'].filter((name) => existsSync(`src/${name}.ts`));

// Given sources, tsup would load a whole program for each entry. So it bundles what one run of tsc wrote.
const declarations = resolve('../../.turbo/declarations', relative('../..', 'src'));

export default {
  entry: Object.fromEntries([...entries, ...threadEntries].map((name) => [name, `src/${name}.ts`])),
  format: manifest.bin ? ['esm'] : ['esm', 'cjs'],
  target: 'es2022',
  tsconfig: '../../tsconfig.base.json',
  // An entry that imports its own package by name shares one copy of it, in CommonJS too.
  external: [manifest.name],
  dts: typesOnly && {
    only: true,
    entry: Object.fromEntries(entries.map((name) => [name, resolve(declarations, `${name}.d.ts`)])),
  },
  shims: true,
  clean: !typesOnly,
  removeNodeProtocol: false,
  silent: true,
};
