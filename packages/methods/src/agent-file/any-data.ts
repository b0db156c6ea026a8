// Whatever a user's own code keeps, as JSON: `json` has the plain values, and `meta` the types that JSON lacks.
import { isDeepStrictEqual } from 'node:util';
import { InputError } from '@x/core';

const loadLibrary = async (): Promise<typeof import('superjson').SuperJSON> =>
  (await import('superjson')).SuperJSON;

export async function unpackData(packed: unknown): Promise<unknown> {
  const library = await loadLibrary();
  try {
    return library.deserialize(packed as never);
  } catch {
    throw new InputError('the file is damaged: its data does not unpack');
  }
}

/** Gives nothing for a value that would not come back the same, such as one that holds an `ArrayBuffer`. */
export async function packData(value: unknown): Promise<Record<string, unknown> | undefined> {
  const library = await loadLibrary();
  try {
    const packed = JSON.parse(library.stringify(value));
    return isDeepStrictEqual(library.deserialize(packed), value) ? packed : undefined;
  } catch {
    return undefined;
  }
}
