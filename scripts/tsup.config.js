// One build for every package: its entries are the paths that its package.json offers.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { transform } from 'esbuild';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const entries = manifest.bin
  ? ['main']
  : Object.keys(manifest.exports).map((path) => posix.join(path, 'index'));
const threadEntries = ['worker/index'].filter((name) => existsSync(`src/${name}.ts`));

/**
 * Turns each ES module into CommonJS. Bundled by themselves, a package's entries would each hold a copy of what they
 * share, and so of its state. Threads import the ES modules either way.
 */
async function writeCommonJs() {
  const modules = readdirSync('dist', { recursive: true }).filter((name) => /^(?!worker).*\.js$/.test(name));
  for (const path of modules.map((name) => join('dist', name))) {
    const source = readFileSync(path, 'utf8')
      .replace(/((?:from |import |import\()"\.[^"]*)\.js"/g, '$1.cjs"')
      .replaceAll('import.meta.url', 'require("node:url").pathToFileURL(__filename).href');
    const { code } = await transform(source, { format: 'cjs', platform: 'node', sourcefile: 'module.mjs' });
    writeFileSync(path.replace(/js$/, 'cjs'), code);
  }
}

export default {
  entry: Object.fromEntries([...entries, ...threadEntries].map((name) => [name, `src/${name}.ts`])),
  format: ['esm'],
  target: 'es2022',
  tsconfig: '../../tsconfig.base.json',
  external: [manifest.name],
  // Lets a user's bundler drop the settings of whatever the page does not use.
  pure: ['integer', 'real', 'choice', 'flag', 'text', 'optional'].map((kind) => `setting.${kind}`),
  onSuccess: manifest.bin ? undefined : writeCommonJs,
  publicDir: existsSync('static') && 'static',
  clean: true,
  removeNodeProtocol: false,
  silent: true,
};
