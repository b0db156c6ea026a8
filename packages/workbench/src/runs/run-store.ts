import { join } from 'node:path';
import { InputError } from '@x/core';
import type { Checkpoints } from '@x/runner/checkpoints';
import { onDisk } from '../disk/files';
import { CHECKPOINTS, claimFolder } from './output-folder';
import type { RunOptions } from './run-options';
import type { Defer } from './with-runner';

/** The checkpoint that says what the run is. */
export const RUN = 'run';

/** Where a run keeps its checkpoints: in its folder, or in memory if it has none. */
export interface RunStore extends Checkpoints {
  readonly folder?: string;
}

export async function openStore(folder: string, onNote: RunOptions['onNote']): Promise<RunStore> {
  const path = join(folder, CHECKPOINTS);
  const { openCheckpoints } = await import('@x/runner/checkpoints');
  const { save, load, close } = await onDisk('open', path, () => openCheckpoints(path, { onNote }));
  return {
    folder,
    save: (name, value) => onDisk('write a checkpoint in', path, () => save(name, value)),
    load: (name) => onDisk('read a checkpoint in', path, () => load(name)),
    close,
  };
}

function memoryStore(): RunStore {
  const values = new Map<string, unknown>();
  return {
    save: async (name, value) => void values.set(name, value),
    load: async (name) => values.get(name),
    close: async () => undefined,
  };
}

/** `out` is a new run's folder, or the store of a run that is being resumed. */
export async function withStore<Value>(
  { out, onNote }: { out?: string | true | RunStore } & Pick<RunOptions, 'onNote'>,
  use: (open: (label: string, defer: Defer) => Promise<RunStore>) => Promise<Value>,
): Promise<Value> {
  let store: RunStore | undefined;
  try {
    return await use(async (label, defer) => {
      if (typeof out === 'object' || out === undefined) return (store = out ?? memoryStore());
      store = await openStore(await claimFolder(out, label), onNote);
      defer(store.close);
      return store;
    });
  } catch (error) {
    if (error instanceof InputError && store?.folder)
      error.message += `. Once that is mended, \`evoplay resume ${store.folder}\` carries the run on`;
    throw error;
  }
}
