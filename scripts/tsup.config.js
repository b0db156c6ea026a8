// One build for every package: its entries are the paths that its package.json offers.
import { existsSync, readFileSync } from 'node:fs';
import { posix, resolve } from 'node:path';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const typesOnly = process.env.npm_lifecycle_event === 'types';
const entries = manifest.bin
  ? ['main']
  : Object.keys(manifest.exports).map((path) => posix.join(path, 'index'));
const threadEntries = typesOnly ? [] : ['worker/index'].filter((name) => existsSync(`src/${name}.ts`));

export default {
  entry: Object.fromEntries([...entries, ...threadEntries].map((name) => [name, `src/${name}.ts`])),
  format: manifest.bin ? ['esm'] : ['esm', 'cjs'],
  target: 'es2022',
  tsconfig: '../../tsconfig.base.json',
  // An entry that imports its own package by name shares one copy of it, in CommonJS too.
  external: [manifest.name],
  dts: typesOnly && {
    only: true,
    // `npm run typecheck` does the checking.
    compilerOptions: { noCheck: true, paths: { [manifest.name]: [resolve('src/index.ts')] } },
  },
  shims: true,
  clean: !typesOnly,
  removeNodeProtocol: false,
  silent: true,
};
