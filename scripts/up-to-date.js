// Going through npx, pnpm and turbo costs seconds even when nothing changed, so a stamp decides whether to call them.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** What a build writes, and what it cannot read. Every other file counts as a source, whatever its folder or kind. */
const NO_SOURCE = /^(node_modules|dist|\.turbo)$|\.(wasm\.ts|test\.ts|md)$/;

/** A file, or all the files under a folder. */
export function filesIn(path, isWanted = () => true) {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  return readdirSync(path)
    .filter(isWanted)
    .flatMap((name) => filesIn(join(path, name), isWanted));
}

export const sourcesIn = (paths) => paths.flatMap((path) => filesIn(path, (name) => !NO_SOURCE.test(name)));

/** Unlike the time of modification, that of change cannot be set back by a copy or an archive. */
function fingerprint(files) {
  const hash = createHash('sha256');
  for (const file of files) {
    const stats = statSync(file, { throwIfNoEntry: false });
    hash.update(`${file} ${stats?.size} ${stats?.ctimeMs}\n`);
  }
  return hash.digest('hex');
}

/** Calls `update` unless the sources and the outputs are as its last call left them. */
export function whenChanged(stamp, { sources, outputs = () => [] }, update) {
  // Taken first, so that an edit during the update is seen by the next call.
  const before = fingerprint(sourcesIn(sources));
  const state = () => before + fingerprint(outputs());
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === state()) return;
  update();
  writeFileSync(stamp, state());
}
