import { readFile } from 'node:fs/promises';
import { dirname, extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Loader, Plugin } from 'esbuild';
import { STAND_IN } from './project-imports';

const MODULE_SYNTAX = /(^|[;}\n])\s*(import|export)\b\s*[{*\w"']/;
const OWN_PLACE = /import\.meta|__dirname|__filename/;

/** Declares `require`, which a bundle in ES form lacks. */
export const requireFrom = (path: string): string =>
  `import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(${JSON.stringify(path)}), __nodeRequire = require;`;

/** Where a compiled module has no default export, Node gives the whole module for one, and bundlers nothing. */
const leftToNode = (path: string): string =>
  `const all = __nodeRequire(${JSON.stringify(path)}); module.exports = all?.__esModule && !('default' in all) ? { ...all, __esModule: true, default: all } : all;`;

/** Keeps a bundle true to what Node would do with its files. */
export const nodeImports: Plugin = {
  name: 'node-imports',
  setup(build) {
    // There must be one copy of evoplay, or its errors and its kernels' memory would not be recognised.
    build.onResolve(
      { filter: /^(evoplay|@x)\// },
      async ({ path, kind, importer, resolveDir, pluginData }) => {
        if (pluginData) return undefined;
        const found = await build.resolve(path, { kind, importer, resolveDir, pluginData: STAND_IN });
        if (!/\.[cm]?js$/.test(found.path)) return undefined;
        return {
          path: kind === 'require-call' ? found.path : pathToFileURL(found.path).href,
          external: true,
        };
      },
    );

    build.onLoad({ filter: /\.([cm]?[jt]sx?|node)$/, namespace: 'file' }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      // CommonJS packages may be native, or break in strict mode.
      const isCommonJs = /[/\\]node_modules[/\\].*\.js$/.test(path) && !MODULE_SYNTAX.test(source);
      if (isCommonJs || /\.(cjs|node)$/.test(path)) return { contents: leftToNode(path) };
      if (!OWN_PLACE.test(source)) return undefined;

      const meta = { url: pathToFileURL(path).href, filename: path, dirname: dirname(path), env: {} };
      const { code } = await build.esbuild.transform(source, {
        loader: extname(path)
          .replace(/\.[cm]?/, '')
          .replace(/js$/, 'jsx') as Loader,
        sourcefile: path,
        sourcemap: 'inline',
        define: {
          'import.meta': JSON.stringify(meta),
          __filename: JSON.stringify(path),
          __dirname: JSON.stringify(meta.dirname),
        },
      });
      return { contents: code };
    });
  },
};
