import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { InputError } from '@x/core';
import { StaleError } from '@x/core/internal';
import { splitExportName } from '@x/games/internal';
import { readText } from '../disk/files';
import { runModule } from './run-module';

/** How a job names a user's module. Only the fingerprint means anything on another machine. */
export interface ModuleReference {
  path: string;
  fingerprint: string;
}

export const digest = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 32);

/** Checkouts on two systems may differ in their line ends alone. */
const fingerprintOfText = (text: string): string => digest(text.replaceAll('\r\n', '\n'));

/** The one loader of users' code, TypeScript included, on every thread. */
export async function importModule<Exports>(
  path: string,
): Promise<{ exports: Exports; fingerprint: string; imports: string[] }> {
  if (!/\.[cm]?[jt]sx?$/i.test(path))
    throw new InputError(`${path} is not a JavaScript or TypeScript module`);
  const fingerprint = fingerprintOfText(await readText(path));
  const { exports, files } = await runModule(path);
  const imports = files.map((file) => fingerprintOfText(readFileSync(file, 'utf8'))).sort();
  return { exports: exports as Exports, fingerprint, imports };
}

let allowed: readonly ModuleReference[] | undefined;

/** From now on, a job on this thread gets one of these modules or none, whatever path it names. */
export function allowOnly(modules: readonly ModuleReference[]): void {
  allowed = modules;
}

/** Where this thread may read the module that a job names. A game's fingerprint starts with its file's. */
export function pathFor({ path, fingerprint }: ModuleReference): string {
  if (!allowed) return path;
  const own = allowed.find((module) => fingerprint.startsWith(module.fingerprint));
  const { exportName } = splitExportName(path);
  if (own) return exportName === undefined ? own.path : `${own.path}#${exportName}`;
  throw new StaleError(`it needs ${path}, and no file that was named with --load has the same contents`);
}

/** Every thread reads a module for itself, so the file must be as the run first found it. */
export async function importUnchanged(reference: ModuleReference): Promise<object> {
  const { exports, fingerprint } = await importModule<object>(pathFor(reference));
  if (fingerprint !== reference.fingerprint)
    throw new StaleError(`${reference.path} has changed since the run began`);
  return exports;
}
