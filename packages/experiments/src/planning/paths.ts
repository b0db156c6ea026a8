import { existsSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import { formatSpec, looksLikePath, parsePairs, parseSpec } from '@x/core/internal';

export const isPathIn = (folder: string, name: string): boolean =>
  looksLikePath(name) || existsSync(resolve(folder, name));

/** Paths in an experiment count from its own file. */
export function located(folder: string, spec: string): string {
  if (looksLikePath(spec) && existsSync(resolve(folder, spec))) return resolve(folder, spec);
  const { name, settings } = parseSpec(spec);
  return formatSpec({
    name: !isAbsolute(name) && isPathIn(folder, name) ? resolve(folder, name) : name,
    settings: { ...settings, ...(settings.module && { module: resolve(folder, settings.module) }) },
  });
}

export function locatedEngine(folder: string, spec: string): string {
  const pairs = spec.slice('engine:'.length);
  const settings = pairs ? parsePairs(pairs.split(',')) : {};
  const file = settings.file && { file: resolve(folder, settings.file) };
  return formatSpec({ name: 'engine', settings: { ...settings, ...file } });
}
