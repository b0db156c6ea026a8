// Builds the root package: every package's own build, with `@x/name` rewritten to `evoplay/name`.
// The `@x` scope on npm is not ours, so an installed evoplay must never mention it.
import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, posix, sep } from 'node:path';
import { buildAll, packageFolders, root, siteFolder } from './workspace.js';

/** The root package exports no `internal` entry, so its files reach those by their paths. */
function renamed(entry, from) {
  if (!entry.split('/').includes('internal')) return `evoplay/${entry}`;
  const index = /\.c[jt]s$/.test(from) ? 'index.cjs' : 'index.js';
  return `./${posix.relative(posix.dirname(from), posix.join(entry, index))}`.replace('./../', '../');
}

buildAll();
rmSync(join(root, 'dist'), { recursive: true, force: true });

for (const folder of packageFolders.filter((other) => other !== siteFolder)) {
  const built = join(folder, 'dist');
  for (const file of readdirSync(built, { recursive: true }).filter((name) => /\.c?[jt]s$/.test(name))) {
    const name = posix.join(basename(folder), ...file.split(sep));
    const copy = join(root, 'dist', name);
    mkdirSync(dirname(copy), { recursive: true });
    const code = readFileSync(join(built, file), 'utf8');
    writeFileSync(
      copy,
      code.replace(/(?<=['"])@x\/([\w/-]+)/g, (_, entry) => renamed(entry, name)),
    );
  }
}
cpSync(join(siteFolder, 'dist'), join(root, 'dist', 'web'), { recursive: true });
chmodSync(join(root, 'dist', 'cli', 'main.js'), 0o755);
