import { constants, existsSync } from 'node:fs';
import { access, mkdir, readdir, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '@x/core';
import { shellWord } from '@x/core/internal';
import { onDisk } from '../disk/files';

const RUNS = 'runs';
export const CHECKPOINTS = 'checkpoints';

export const holdsCheckpoint = async (folder: string): Promise<boolean> =>
  (await readdir(join(folder, CHECKPOINTS)).catch(() => [])).some((name) => name.endsWith('.bin'));

/** Asked first, since a recursive `mkdir` on a read-only disk says only that there is no such folder. */
function checkWritable(path: string): Promise<void> {
  return existsSync(path) || dirname(path) === path
    ? access(path, constants.W_OK)
    : checkWritable(dirname(path));
}

/** Making the folder of checkpoints is the claim, so two runs that start together cannot both have it. */
async function claim(folder: string): Promise<boolean> {
  await mkdir(folder, { recursive: true });
  if ((await readdir(folder)).length > 0) return false;
  return (await mkdir(join(folder, CHECKPOINTS), { recursive: true })) !== undefined;
}

async function claimNumbered(label: string): Promise<string> {
  if (await mkdir(RUNS, { recursive: true })) await writeFile(join(RUNS, '.gitignore'), '*\n');
  const taken = (await readdir(RUNS)).map((name) => parseInt(name, 10) || 0);
  for (let number = Math.max(0, ...taken) + 1; ; number++) {
    const folder = join(RUNS, `${String(number).padStart(3, '0')}-${fileNameOf(label)}`);
    if (await claim(folder)) return folder;
  }
}

export const fileNameOf = (label: string): string => label.replace(/[^\w-]+/g, '-').slice(0, 40);

/** An empty folder for one run: `out` itself, or with `true` the next numbered one under `runs`. */
export async function claimFolder(out: string | true, label: string): Promise<string> {
  async function claiming(): Promise<string | false> {
    await checkWritable(resolve(out === true ? RUNS : out));
    return out === true ? claimNumbered(label) : (await claim(out)) && out;
  }
  const folder = await onDisk('write in the output folder', out === true ? RUNS : out, claiming).catch(
    (error) => {
      if (error instanceof InputError) error.message += '. Name a folder that you can write in, with --out';
      throw error;
    },
  );
  if (folder !== false) return folder;
  throw new InputError(
    (await holdsCheckpoint(out as string))
      ? `the output folder ${out} already exists and holds another run; name another, or carry that run on with \`evoplay resume ${shellWord(out as string, process.platform)}\` (\`run --extend\` adds seeds or arms to an experiment)`
      : `the output folder ${out} already exists and is not empty; name another, or remove it`,
  );
}
