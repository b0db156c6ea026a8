// Bundles the declarations that one run of tsc wrote, into a file for each entry of each package.
import { readFileSync, writeFileSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, isAbsolute, join, posix, relative } from 'node:path';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import { packageFolders, root } from './workspace.js';

for (const folder of packageFolders) {
  const { exports } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  if (typeof exports !== 'object') continue;
  const declarations = join(root, '.turbo', 'declarations', relative(root, folder), 'src');
  const entries = Object.keys(exports).map((path) => posix.join(path, 'index'));
  const bundle = await rollup({
    input: Object.fromEntries(entries.map((name) => [name, join(declarations, `${name}.d.ts`)])),
    external: (path) => !path.startsWith('.') && !isAbsolute(path),
    plugins: [dts()],
  });
  const { output } = await bundle.generate({
    entryFileNames: '[name].d.ts',
    chunkFileNames: 'chunk-[hash].d.ts',
  });
  for (const { fileName, code } of output) {
    const path = join(folder, 'dist', fileName);
    await mkdir(dirname(path), { recursive: true });
    writeFileSync(path, code);
    writeFileSync(path.replace(/ts$/, 'cts'), code.replace(/('\.[^']*)\.js'/g, "$1.cjs'"));
  }
}
