import { bundlingError, projectOptions } from '@x/workbench/internal/node';
import { type BuildOptions, type BuildResult, build, context } from 'esbuild';

/** Names stay as they were written, since a game's parameters tell which boardgame.io it is for. */
const optionsFor = (path: string): BuildOptions & ReturnType<typeof projectOptions> => ({
  ...projectOptions(path),
  entryPoints: [path],
  outfile: 'rules.js',
  write: false,
  platform: 'browser',
  target: 'es2022',
  define: { global: 'globalThis', 'process.env.NODE_ENV': '"production"' },
});

const textOf = ({ outputFiles = [] }: BuildResult): string => outputFiles[0].text;

/** A user's module with all that it imports, as one module for a worker. */
export const bundle = (path: string): Promise<string> =>
  build(optionsFor(path)).then(textOf, (failure) => Promise.reject(bundlingError(path, failure)));

/** Bundles it again whenever one of its files is saved. Returns a way to stop. */
export async function watchBundle(
  path: string,
  onBundle: (outcome: { rules?: string; problem?: string }) => void,
): Promise<() => Promise<void>> {
  const options = optionsFor(path);
  options.plugins.push({
    name: 'tell',
    setup: ({ onEnd }) =>
      onEnd((result) =>
        onBundle(
          result.errors.length > 0
            ? { problem: bundlingError(path, result).message }
            : { rules: textOf(result) },
        ),
      ),
  });
  const builds = await context(options);
  await builds.watch();
  return () => builds.dispose();
}
