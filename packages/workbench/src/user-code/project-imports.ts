// Rules live in projects that were written for a bundler, among styles, pictures and components.
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import type { BuildOptions, OnResolveArgs, Plugin } from 'esbuild';

const STYLE = /\.(css|s[ac]ss|less|styl|vue|svelte)(\?.*)?$/i;
const MEDIA =
  /\.(png|jpe?g|gif|svg|webp|avif|ico|bmp|mp[34]|wav|ogg|webm|woff2?|[ot]tf|eot|mdx?|html)(\?.*)?$/i;
const COMPONENTS = /\.[jt]sx$/;
export const STAND_IN = 'stand-in';

/** Whether a file says `import 'path'`, which can only be for what that does. */
async function isForItsEffects({ importer, path }: OnResolveArgs): Promise<boolean> {
  const bare = (await readFile(importer, 'utf8')).matchAll(/^\s*import\s*['"]([^'"]+)/gm);
  return [...bare].some(([, specifier]) => specifier === path);
}

/**
 * Styles and media load as stand-ins. Components, what they import, and whatever is not installed are left out
 * unless the rules use them, so a constant can come from a file of React without React.
 */
const projectImports: Plugin = {
  name: 'project-imports',
  setup(build) {
    build.onResolve({ filter: /./ }, async (request) => {
      const { path, kind, importer, resolveDir, pluginData } = request;
      if (kind === 'entry-point' || pluginData === STAND_IN) return undefined;
      const standIn = { path, namespace: STAND_IN };
      if (STYLE.test(path)) return { ...standIn, pluginData: 'module.exports = {}' };
      if (MEDIA.test(path)) return { ...standIn, pluginData: `module.exports = ${JSON.stringify(path)}` };

      const found = await build.resolve(path, { kind, importer, resolveDir, pluginData: STAND_IN });
      const isMissing = found.errors.length > 0;
      if (!isMissing && !COMPONENTS.test(importer) && !COMPONENTS.test(found.path)) return found;
      const sideEffects = await isForItsEffects(request);
      if (!isMissing) return { ...found, sideEffects };
      const message = `cannot find "${path}"${path.startsWith('.') ? '' : '; is it installed?'}`;
      return {
        ...standIn,
        sideEffects,
        pluginData: `module.exports = {}; throw new Error(${JSON.stringify(message)})`,
      };
    });
    build.onLoad({ filter: /./, namespace: STAND_IN }, ({ pluginData }) => ({ contents: pluginData }));
  },
};

/** esbuild finds each file's tsconfig.json itself, but Vite's projects keep their paths in a file beside it. */
function appConfig(folder: string): string | undefined {
  const [main, app] = ['tsconfig.json', 'tsconfig.app.json'].map((name) => join(folder, name));
  if (existsSync(main)) return existsSync(app) ? app : undefined;
  return dirname(folder) === folder ? undefined : appConfig(dirname(folder));
}

/** esbuild's options for a user's module, for Node or for a page. */
export function projectOptions(path: string): BuildOptions & { plugins: Plugin[] } {
  return {
    bundle: true,
    format: 'esm',
    logLevel: 'silent',
    loader: { '.js': 'jsx' },
    tsconfig: appConfig(dirname(resolve(path))),
    plugins: [projectImports],
  };
}
