// The page's one door to IndexedDB. What the browser will not store is held in memory, and reads back the same.
import { createStore, get, keys, type UseStore } from 'idb-keyval';
import { noteTrouble, storageTrouble } from './trouble';

/** `undefined` stands for a key that was deleted. */
const unstored = new Map<string, unknown>();
const store: UseStore = createStore('keyval-store', 'keyval');

/** A browser that blocks storage may refuse this too. */
function openChannel(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel('evoplay');
  } catch {
    return undefined;
  }
}
const otherTabs = openChannel();

async function orNothing<Value>(attempt: () => Promise<Value>): Promise<Value | undefined> {
  try {
    return await attempt();
  } catch (error) {
    noteTrouble(error);
    return undefined;
  }
}

export const read = async <Value>(key: string): Promise<Value | undefined> =>
  unstored.has(key) ? (unstored.get(key) as Value) : orNothing(() => get<Value>(key, store));

export async function keysUnder(prefix: string): Promise<string[]> {
  const stored = (await orNothing(() => keys<string>(store))) ?? [];
  return [...new Set([...stored, ...unstored.keys()])].filter((key) => String(key).startsWith(prefix));
}

/** Stores all of these or none, and says which. `undefined` deletes. Whatever waits in memory is tried again with them. */
export async function write(entries: Record<string, unknown>): Promise<boolean> {
  const given = Object.entries(entries);
  given.forEach(([key, value]) => unstored.set(key, value));
  const waiting = [...unstored];
  // A deletion goes alone at first, since it is what makes room.
  const deletions = waiting.filter(([, value]) => value === undefined);
  if (deletions.length > 0 && deletions.length < waiting.length && storageTrouble.value)
    await commit(deletions);
  const isStored = await commit(waiting);
  if (isStored && storageTrouble.value === 'full') storageTrouble.value = undefined;
  return isStored;
}

async function commit(entries: [string, unknown][]): Promise<boolean> {
  const isStored = await orNothing(() =>
    store('readwrite', async (objects) => {
      for (const [key, value] of entries) {
        if (value === undefined) objects.delete(key);
        else objects.put(value, key);
      }
      const { transaction } = objects;
      // Its error is known only once it has aborted.
      await new Promise((oncomplete, reject) =>
        Object.assign(transaction, { oncomplete, onabort: () => reject(transaction.error) }),
      );
      return true;
    }),
  );
  if (!isStored) return false;
  for (const [key, value] of entries) if (unstored.get(key) === value) unstored.delete(key);
  otherTabs?.postMessage(entries.map(([key]) => key));
  return true;
}

/** Tells of each key that another tab writes. */
export const onWrittenElsewhere = (listener: (key: string) => unknown): void =>
  otherTabs?.addEventListener('message', ({ data }: MessageEvent<string[]>) =>
    data.forEach((key) => listener(key)),
  );

onWrittenElsewhere((key) => unstored.delete(key));
