import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '@x/core';
import { onDisk } from '../disk/files';

const RUNS = 'runs';
export const CHECKPOINTS = 'checkpoints';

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
export function claimFolder(out: string | true, label: string): Promise<string> {
  return onDisk('create', out === true ? RUNS : out, async () => {
    if (out === true) return claimNumbered(label);
    if (await claim(out)) return out;
    throw new InputError(
      (await readdir(out)).includes(CHECKPOINTS)
        ? `the output folder ${out} already exists and holds another run; name another, or carry that run on with \`evoplay resume\` (\`run --extend\` adds seeds or arms to an experiment)`
        : `the output folder ${out} already exists and is not empty; name another, or remove it`,
    );
  });
}
