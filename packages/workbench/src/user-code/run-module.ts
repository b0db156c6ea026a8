import { SourceMap, type SourceMapping } from 'node:module';
import { resolve } from 'node:path';
import { InputError } from '@x/core';
import type { BuildFailure } from 'esbuild';
import { nodeImports, requireFrom } from './node-imports';
import { projectOptions, STAND_IN } from './project-imports';

/** What stack traces call the bundle. */
export const BUNDLE = 'evoplay-bundle.js';
/** A tool that rewrites stack traces gives the bundle's address for its name. */
const FRAME = /(?:evoplay-bundle\.js|;base64,[\w+/=]*):(\d+):(\d+)/g;

const cannotLoad = (path: string, place: string | undefined, message: string, cause: unknown): InputError =>
  new InputError(`cannot load ${path}: ${place ? `${place}: ` : ''}${message.split('\n')[0]}`, { cause });

/** What esbuild's failure means for a user: the file, the line and the cause. */
export function bundlingError(path: string, failure: unknown): InputError {
  const [{ text, location } = { text: String(failure), location: null }] =
    (failure as BuildFailure).errors ?? [];
  return cannotLoad(path, location ? `${location.file}:${location.line}` : undefined, text, failure);
}

/** An error's message, without the names that bundling brought in. */
const inOwnWords = (error: unknown): string =>
  String((error as Error)?.message ?? error)
    .replace(/define_import_meta_default\d*/, 'import.meta')
    .replace(/\(0 , import_\w+\.([\w$]+)\)/, '$1');

const isOwn = (file: string): boolean => !file.startsWith(STAND_IN) && !file.includes('node_modules');

/** The innermost line of a user's own files in an error's stack. */
function placeOf(error: unknown, mapText: string): string | undefined {
  const map = new SourceMap(JSON.parse(mapText));
  const places = [...String((error as Error)?.stack).matchAll(FRAME)].map(
    ([, line, column]) => map.findEntry(Number(line) - 1, Number(column) - 1) as SourceMapping,
  );
  const own = places.find(({ originalSource: file }) => file && isOwn(file));
  return own && `${decodeURIComponent(own.originalSource)}:${own.originalLine + 1}`;
}

/** Bundles a module as its own project would, and runs it. `files` are those of the project that it uses. */
export async function runModule(path: string): Promise<{ exports: object; files: string[] }> {
  const { build } = await import('esbuild');
  const project = projectOptions(path);
  const { outputFiles, metafile } = await build({
    ...project,
    plugins: [nodeImports, ...project.plugins],
    entryPoints: [resolve(path)],
    absWorkingDir: process.cwd(),
    outfile: BUNDLE,
    write: false,
    metafile: true,
    platform: 'node',
    target: `node${process.versions.node}`,
    banner: { js: requireFrom(resolve(path)) },
    footer: { js: `//# sourceURL=${BUNDLE}` },
    sourcemap: 'external',
    sourcesContent: false,
  }).catch((failure) => {
    throw bundlingError(path, failure);
  });
  const [map, code] = outputFiles;
  const files = Object.keys(metafile.outputs[BUNDLE].inputs).filter(isOwn);
  try {
    const address = `data:text/javascript;base64,${Buffer.from(code.contents).toString('base64')}`;
    return { exports: await import(/* @vite-ignore */ address), files };
  } catch (error) {
    throw cannotLoad(path, placeOf(error, map.text), inOwnWords(error), error);
  }
}
