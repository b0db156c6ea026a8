import { cp, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join, relative, resolve } from 'node:path';
import { InputError } from '@x/core';
import { digest } from '@x/workbench/internal/node';
import { appFolder } from './own-site';

const SERVICE_WORKER = 'service-worker.js';
/** The app's build starts the service worker with this line. */
const LIST = /^const BUILT_FILES=(.*);$/m;

type Listed = { url: string; revision: string }[];

async function listIn(folder: string): Promise<Listed | undefined> {
  const [, list] = LIST.exec(await readFile(join(folder, SERVICE_WORKER), 'utf8').catch(() => '')) ?? [];
  return list === undefined ? undefined : JSON.parse(list);
}

/** An earlier site's own files go, and anything else in its folder stays. Any other folder must be empty. */
async function clear(folder: string): Promise<void> {
  if (resolve(folder) === resolve(appFolder()))
    throw new InputError(`${folder} is the playground itself; choose another --out`);
  await mkdir(folder, { recursive: true });
  const earlier = await listIn(folder);
  if (!earlier && (await readdir(folder)).some((name) => !name.startsWith('.')))
    throw new InputError(
      `${folder} holds other files; give --out an empty folder, or one that \`web\` wrote`,
    );
  for (const path of earlier?.map(({ url }) => join(folder, url)) ?? [])
    if (!relative(folder, path).startsWith('..')) await rm(path, { force: true });
}

/** The app with `files` on top, all listed for the service worker, so that the site works offline too. */
export async function writeSite(folder: string, files: Record<string, string>): Promise<void> {
  const app = appFolder();
  const list = [
    ...((await listIn(app)) ?? []).filter(({ url }) => !(url in files)),
    ...Object.entries(files).map(([url, text]) => ({ url, revision: digest(text) })),
  ];
  const script = await readFile(join(app, SERVICE_WORKER), 'utf8');
  const all = {
    ...files,
    [SERVICE_WORKER]: script.replace(LIST, () => `const BUILT_FILES=${JSON.stringify(list)};`),
  };
  try {
    await clear(folder);
    await cp(app, folder, { recursive: true });
    for (const [path, text] of Object.entries(all)) {
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), text);
    }
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(`cannot write the site to ${folder}: ${(error as Error).message}`);
  }
}
