import { rename, rm, writeFile } from 'node:fs/promises';

/**
 * A reader sees the old file or the new one, never half of it. write-file-atomic and atomically both take
 * a short write for a whole one, and so would put a cut file in place when the disk fills.
 */
export async function writeWhole(
  path: string,
  data: string | Uint8Array | readonly Uint8Array[],
): Promise<void> {
  const draft = `${path}.${process.pid}`;
  try {
    await writeFile(draft, data, { flush: true });
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}
