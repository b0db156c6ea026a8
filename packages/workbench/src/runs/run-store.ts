import { channel } from 'node:diagnostics_channel';
import { rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { InputError } from '@x/core';
import { RESUMABLE, shellWord } from '@x/core/internal';
import type { Checkpoints } from '@x/runner/checkpoints';
import { onDisk } from '../disk/files';
import { followMove } from './moved-paths';
import { CHECKPOINTS, claimFolder, holdsCheckpoint } from './output-folder';
import type { RunOptions } from './run-options';
import type { Defer } from './with-runner';

/** The checkpoint that says what the run is. */
export const RUN = 'run';

/** Where a run keeps its checkpoints: in its folder, or in memory if it has none. */
export interface RunStore extends Checkpoints {
  readonly folder?: string;
}

/** Every checkpoint of what a run is also says where its folder was, so that its files can be found after a move. */
export async function openStore(folder: string, onNote: RunOptions['onNote']): Promise<RunStore> {
  const path = join(folder, CHECKPOINTS);
  const { openCheckpoints } = await import('@x/runner/checkpoints');
  const { save, load, close } = await onDisk('open', path, () => openCheckpoints(path, { onNote }));
  const home = resolve(folder);
  return {
    folder,
    async save(name, value) {
      await onDisk('write a checkpoint in', path, () =>
        save(name, name === RUN ? { ...(value as object), home } : value),
      );
      if (name === RUN) channel(RESUMABLE).publish(folder);
    },
    async load(name) {
      const value = await onDisk('read a checkpoint in', path, () => load(name));
      if (name !== RUN || !value) return value;
      for (const file of followMove(value, { from: (value as { home?: string }).home, to: home }))
        onNote?.(`The run's files have moved; using ${file}.`);
      return value;
    },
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
    const folder = store?.folder;
    if (!folder) throw error;
    const canResume = await holdsCheckpoint(folder);
    // With nothing in it, the folder is free for the same command again.
    if (!canResume) await rm(join(folder, CHECKPOINTS), { recursive: true, force: true });
    if (error instanceof InputError) {
      error.message += canResume
        ? `. Once that is mended, \`evoplay resume ${shellWord(folder, process.platform)}\` carries the run on`
        : '. Nothing was saved, so once that is mended, give the same command again';
    }
    throw error;
  }
}
