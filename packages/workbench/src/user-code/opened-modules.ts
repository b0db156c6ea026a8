import { InputError } from '@x/core';
import type { ModuleReference } from './modules';

type ExportsOpener = (reference: ModuleReference) => Promise<object>;

const opened = new Map<string, object>();
let open: ExportsOpener | undefined;

const keyOf = ({ path, fingerprint }: ModuleReference): string => `${fingerprint} ${path}`;

/** Whoever hosts the jobs says how to load the modules that agents need. A page has no way. */
export function openExportsWith(opener: ExportsOpener): void {
  open ??= opener;
}

/** Loading takes a wait, so it is done ahead of `exportsOf`, once on each thread. */
export async function openExports(reference: ModuleReference, opener = open): Promise<void> {
  if (opener && !opened.has(keyOf(reference))) opened.set(keyOf(reference), await opener(reference));
}

export function exportsOf(reference: ModuleReference): object {
  const exports = opened.get(keyOf(reference));
  if (!exports) throw new InputError(`the module ${reference.path} cannot be loaded here`);
  return exports;
}
