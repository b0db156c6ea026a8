import { createHash } from 'node:crypto';
import { InputError } from '@x/core';
import { StaleError } from '@x/core/internal';
import { readText } from '../disk/files';

/** How a job names a user's module. Only the fingerprint means anything on another machine. */
export interface ModuleReference {
  path: string;
  fingerprint: string;
}

export const digest = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 32);

/** The one loader of users' code, TypeScript included, on every thread. */
export async function importModule<Exports>(
  path: string,
): Promise<{ exports: Exports; fingerprint: string }> {
  if (!/\.[cm]?[jt]sx?$/i.test(path))
    throw new InputError(`${path} is not a JavaScript or TypeScript module`);
  // Checkouts on two systems may differ in their line ends alone.
  const fingerprint = digest((await readText(path)).replaceAll('\r\n', '\n'));
  const { createJiti } = await import('jiti');
  try {
    return {
      exports: await createJiti(import.meta.url, { interopDefault: true }).import<Exports>(path),
      fingerprint,
    };
  } catch (error) {
    throw new InputError(`cannot load ${path}: ${String((error as Error)?.message ?? error).split('\n')[0]}`);
  }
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
  if (own) return own.path;
  throw new StaleError(`it needs ${path}, and no file that was named with --load has the same contents`);
}
