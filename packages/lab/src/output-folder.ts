import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '@x/core';
import { onDisk } from './files';

const RUNS = 'runs';

/** Creating the first file claims the folder, so two runs that start together cannot share it. */
async function claim(folder: string, firstFile: string): Promise<boolean> {
  await mkdir(folder, { recursive: true });
  if ((await readdir(folder)).length > 0) return false;
  try {
    await writeFile(join(folder, firstFile), '', { flag: 'wx' });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}

async function claimNumbered(label: string, firstFile: string): Promise<string> {
  if (await mkdir(RUNS, { recursive: true })) await writeFile(join(RUNS, '.gitignore'), '*\n');
  const taken = (await readdir(RUNS)).map((name) => parseInt(name, 10) || 0);
  for (let number = Math.max(0, ...taken) + 1; ; number++) {
    const folder = join(
      RUNS,
      `${String(number).padStart(3, '0')}-${label.replace(/[^\w-]+/g, '-').slice(0, 40)}`,
    );
    if (await claim(folder, firstFile)) return folder;
  }
}

/** An empty folder for one run: `out` itself, or with `true` the next numbered one under `runs`. */
export function claimFolder(out: string | true, label: string, firstFile: string): Promise<string> {
  return onDisk('create', out === true ? RUNS : out, async () => {
    if (out === true) return claimNumbered(label, firstFile);
    if (await claim(out, firstFile)) return out;
    throw new InputError(
      `the output folder ${out} already exists and is not empty; name another, or remove it`,
    );
  });
}
